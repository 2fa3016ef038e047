import numpy as np


def two_points(w, w0):
    ends = np.array([0, 5])
    if abs(w[1]) >= abs(w[0]):
        return np.column_stack([ends, -(w[0] * ends + w0) / w[1]])
    return np.column_stack([-(w[1] * ends + w0) / w[0], ends])


print("slanted: ", two_points(np.array([3, 4]), -10).tolist())
print("vertical:", two_points(np.array([1, 0]), -2).tolist())
