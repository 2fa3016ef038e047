import numpy as np

from linclass.practice import check


def mirror(x, w, w0):
    """The mirror image of the point x in the boundary."""
    # --- solution
    return x - 2 * (w @ x + w0) / (w @ w) * w
    # --- starter
    # return None  # your code here
    # ---


w = np.array([3, 4])
check("the chive", mirror(np.array([4, 2]), w, -10), [1.6, -1.2])
check("the origin", mirror(np.array([0, 0]), w, -10), [2.4, 3.2])
check("on the boundary", mirror(np.array([2, 1]), w, -10), [2, 1])
check("in space", mirror(np.array([1, 2, 5]), np.array([0, 0, 2]), -6), [1, 2, 1])
