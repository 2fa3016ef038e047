import numpy as np

w = np.array([-10, 3, 4])  # bias first
x, t = np.array([1, 1, 2]), -1  # the doubtful leaf, a daffodil

print("before:", w, "score", w @ x)
if t * (w @ x) <= 0:
    w = w + t * x
print("after: ", w, "score", w @ x)
