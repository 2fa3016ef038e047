import numpy as np


def log_sum_exp(a):
    m = a.max()
    return m + np.log(np.exp(a - m).sum())


print("largest       LSE   largest + ln K")
for a in np.array([[1, 0, -1], [1001, 1000, 999], [10, 0, 0], [5, 5, 5]]):
    ceiling = a.max() + np.log(len(a))
    print(f"{a.max():7} {log_sum_exp(a):9.3f} {ceiling:16.3f}")
