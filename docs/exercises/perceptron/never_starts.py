import numpy as np

from linclass import with_bias
from linclass.practice import check


def one_epoch(X, t):
    """The weights, bias first, after one pass that starts from zero."""
    X_tilde = with_bias(X)
    w = np.zeros(X_tilde.shape[1])
    for x, label in zip(X_tilde, t, strict=True):
        # --- solution
        if label * (w @ x) <= 0:
            w = w + label * x
        # --- starter
        # if label * (w @ x) < 0:
        #     w = w + label * x
        # ---
    return w


check("a chive", one_epoch([[4, 2]], [1]), [1, 4, 2])
check("a daffodil", one_epoch([[1, 2]], [-1]), [-1, -1, -2])
check("both", one_epoch([[4, 2], [1, 2]], [1, -1]), [0, 3, 0])
check("a later tie", one_epoch([[1], [-1], [5]], [1, -1, 1]), [0, 2])
