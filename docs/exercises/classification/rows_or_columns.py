import numpy as np

from linclass.practice import check


def smells_strong(X):
    """For each leaf, whether its smell is at least 2."""
    # --- solution
    return X[:, 0] >= 2
    # --- starter
    # return X[0] >= 2
    # ---


two = np.array([[4, 2], [3, 1]])
three = np.array([[1, 2], [4, 2], [0, 3]])
check("two leaves", smells_strong(two), [True, True])
check("two other leaves", smells_strong(three[1:]), [True, False])
check("three leaves", smells_strong(three), [False, True, False])
