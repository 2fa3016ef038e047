import numpy as np

from linclass.practice import check


def halfway(p, q):
    """(w1, ..., wD, w0), with w of length 1 and p on the positive side."""
    # --- solution
    w = (p - q) / np.linalg.norm(p - q)
    return np.append(w, -w @ (p + q) / 2)
    # --- starter
    # return None  # your code here
    # ---


for name, p, q, expected in [
    ("our two leaves", [4, 2], [1, 2], [1, 0, -2.5]),
    ("the same, swapped", [1, 2], [4, 2], [-1, 0, 2.5]),
    ("a slanted pair", [4, 5], [1, 1], [0.6, 0.8, -3.9]),
    ("in space", [2, 4, 4], [0, 0, 0], [1 / 3, 2 / 3, 2 / 3, -3]),
]:
    check(name, halfway(np.array(p), np.array(q)), expected)
