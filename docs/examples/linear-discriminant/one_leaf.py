import numpy as np

w, w0 = np.array([3, 4]), -10
x = np.array([1, 2])

print("w * x =", w * x)
print("w @ x =", w @ x)
print("score =", w @ x + w0)
