import numpy as np

from linclass.practice import check


def newton_step(g, H):
    """The step to the bottom of the bowl with gradient g and Hessian H."""
    # --- solution
    return np.linalg.lstsq(H, -g)[0]
    # --- starter
    # return -g / np.diag(H)
    # ---


for name, g, H, expected in [
    ("an upright bowl", [2, 8], [[1, 0], [0, 4]], [-2, -2]),
    ("a slanted valley", [1, -1], [[5, 4], [4, 5]], [-1, 1]),
    ("a trough, by the shortest step", [-4, 4], [[2, -2], [-2, 2]], [1, -1]),
]:
    check(name, newton_step(np.array(g), np.array(H)), expected)
