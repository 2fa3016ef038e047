import numpy as np

from linclass.practice import check


def halfway(p, q):
    """(w0, w1, ..., wD), with w of length 1 and p on the positive side."""
    # --- solution
    w = (p - q) / np.linalg.norm(p - q)
    return np.append(-w @ (p + q) / 2, w)
    # --- starter
    # return None  # your code here
    # ---


for name, p, q, expected in [
    ("our two leaves", [4, 2], [1, 2], [-2.5, 1, 0]),
    ("the same, swapped", [1, 2], [4, 2], [2.5, -1, 0]),
    ("a slanted pair", [4, 5], [1, 1], [-3.9, 0.6, 0.8]),
    ("in space", [2, 4, 4], [0, 0, 0], [-3, 1 / 3, 2 / 3, 2 / 3]),
]:
    check(name, halfway(np.array(p), np.array(q)), expected)
