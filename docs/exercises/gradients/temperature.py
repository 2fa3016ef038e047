import numpy as np

import linclass
from linclass.practice import check


def slope(A, T, tau):
    """The derivative in tau of cross_entropy(A / tau, T)."""
    # --- solution
    return -np.sum((linclass.softmax(A / tau) - T) * A) / tau**2
    # --- starter
    # return None  # your code here
    # ---


A = np.array([[1, 0, -1], [10, 0, 8], [-1, 0, 3], [-6, 0, -5]])
T = np.array([[0, 1, 0], [1, 0, 0], [0, 0, 1], [0, 1, 0]])
for tau in [0.5, 1, 3]:
    up, down = (linclass.cross_entropy(A / (tau + h), T) for h in [1e-5, -1e-5])
    check(f"tau = {tau}", slope(A, T, tau), (up - down) / 2e-5)
