import numpy as np


def two_points(w, w0):
    x1 = np.array([0, 5])
    x2 = -(w[0] * x1 + w0) / w[1]  # Python counts from 0: w[0] is w₁
    return np.column_stack([x1, x2])


print("slanted: ", two_points(np.array([3, 4]), -10).tolist())
print("vertical:", two_points(np.array([1, 0]), -2).tolist())
