import numpy as np

np.seterr(all="ignore")  # skip numpy's warnings, and look at the results


def softmax(a):
    return np.exp(a) / np.exp(a).sum()


for shift in [0, 1000, -1000]:
    a = np.array([1, 0, -1]) + shift
    print(a, "->", softmax(a).round(3))
