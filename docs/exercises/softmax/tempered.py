import numpy as np

from linclass.practice import check


def tempered(a, tau):
    """Softmax of one point's logits at temperature tau."""
    # --- solution
    positive = np.exp((a - a.max()) / tau)
    return positive / positive.sum()
    # --- starter
    # return None  # your code here
    # ---


a = np.array([1, 0, -1])
check("tau = 1", tempered(a, 1), [0.665241, 0.244728, 0.090031])
check("tau = 2", tempered(a, 2), [0.506480, 0.307196, 0.186324])
check("very cold", tempered(a, 0.001), [1, 0, 0])
check("very cold, with a tie", tempered(np.array([3, 3, 1]), 0.001), [0.5, 0.5, 0])
