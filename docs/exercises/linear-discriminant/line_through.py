import numpy as np

from linclass.practice import check


def line_through(p, q, chive):
    """(w0, w1, w2) whose score is 0 at p and at q, and 1 at `chive`."""
    # --- solution
    step = q - p
    w = np.array([-step[1], step[0]])
    w0 = -w @ p
    return np.append(w0, w) / (w @ chive + w0)
    # --- starter
    # return None  # your code here
    # ---


for name, points, expected in [
    ("our line", [[2, 1], [-2, 4], [1, 2]], [-10, 3, 4]),
    ("its other side", [[2, 1], [-2, 4], [3, 0]], [10, -3, -4]),
    ("a vertical line", [[2, 0], [2, 5], [4, 1]], [-1, 0.5, 0]),
    ("through the origin", [[0, 0], [1, 1], [0, 4]], [0, -0.25, 0.25]),
]:
    check(name, line_through(*np.array(points)), expected)
