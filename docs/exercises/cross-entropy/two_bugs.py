import numpy as np

import linclass
from linclass.practice import check


def mean_loss(A, T):
    """The cross-entropy per point, from (N, K) logits and targets."""
    # --- solution
    return -np.sum(T * linclass.log_softmax(A)) / len(A)
    # --- starter
    # Y = linclass.softmax(A)
    # return -np.mean(T * linclass.log_softmax(Y))
    # ---


T = np.array([[0, 1, 0], [1, 0, 0]])
check("equal logits cost ln K", mean_loss(np.zeros((2, 3)), T), np.log(3))
check("sure and right costs nothing", mean_loss(50 * T, T), 0)
check("two leaves", mean_loss(np.array([[1, 0, -1], [10, 0, 8]]), T), 0.767287)
