import numpy as np

from linclass.practice import check


def predict(X, w, w0):
    """The class, 1 or 2, of each row of X."""
    # --- solution
    return np.where(X @ w + w0 >= 0, 1, 2)
    # --- starter
    # return None  # your code here
    # ---


X = np.array([[1, 2], [4, 2], [1, 1]])
w = np.array([3, 4])
check("three leaves", predict(X, w, -10), [1, 1, 2])
check("a lower bias", predict(X, w, -15), [2, 1, 2])
check("a leaf on the boundary", predict(X, w, -11), [1, 1, 2])

X = np.array([[1, 0, 2], [0, 3, 1], [2, 2, 2]])
check("three features", predict(X, np.array([1, -2, 1]), -1), [1, 2, 2])
