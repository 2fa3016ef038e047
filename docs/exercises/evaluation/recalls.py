import numpy as np

from linclass.practice import check


def recalls(C):
    """Each class's recall. Rows of C are true classes, columns predicted."""
    # --- solution
    return np.diag(C) / C.sum(axis=1)
    # --- starter
    # return np.diag(C) / C.sum(axis=0)
    # ---


check("symmetric mistakes", recalls(np.array([[8, 2], [2, 8]])), [0.8, 0.8])
check("a missed rare class", recalls(np.array([[90, 0], [9, 1]])), [1, 0.1])
C = np.array([[6, 1, 1], [0, 5, 0], [4, 2, 4]])
check("three classes", recalls(C), [0.75, 1, 0.4])
