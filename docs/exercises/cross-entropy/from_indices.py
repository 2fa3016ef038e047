import numpy as np

from linclass.practice import check


def loss(A, true):
    """Summed cross-entropy. true[n] is the column of point n's class."""
    # --- solution
    A = A - A.max(axis=1, keepdims=True)
    log_sum_exp = np.log(np.exp(A).sum(axis=1))
    return np.sum(log_sum_exp - A[np.arange(len(A)), true])
    # --- starter
    # return None  # your code here
    # ---


A = np.array([[1, 0, -1], [10, 0, 8], [-1, 0, 3], [-6, 0, -5]])
check("the doubtful leaf", loss(A[:1], [1]), 1.407606)
check("four leaves", loss(A, [1, 0, 2, 1]), 1.609632)
check("confidently wrong", loss(np.array([[900, 0], [0, 0]]), [1, 0]), 900.693147)
