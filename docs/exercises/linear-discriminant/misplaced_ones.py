import numpy as np

from linclass.practice import check


def scores(X, w_tilde):
    """The score of each row of X, where w_tilde is (w0, w1, ..., wD)."""
    ones = np.ones(len(X))
    # --- solution
    return np.column_stack([ones, X]) @ w_tilde
    # --- starter
    # return np.column_stack([X, ones]) @ w_tilde + w_tilde[0]
    # ---


w_tilde = np.array([-10, 3, 4])
check("the origin", scores(np.zeros((1, 2)), w_tilde), [-10])
check("our two leaves", scores(np.array([[1, 2], [4, 2]]), w_tilde), [1, 10])
check("one feature", scores(np.array([[0], [3]]), np.array([5, -2])), [5, -1])
