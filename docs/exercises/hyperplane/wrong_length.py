import numpy as np

from linclass.practice import check


def signed_distance(x, w_tilde):
    """The signed distance of x, where w_tilde is (w0, w1, ..., wD)."""
    score = w_tilde @ np.append(1, x)
    # --- solution
    return score / np.linalg.norm(w_tilde[1:])
    # --- starter
    # return score / np.linalg.norm(w_tilde)
    # ---


check("no bias", signed_distance([3, 4], np.array([0, 3, 4])), 5)
check("the chive", signed_distance([4, 2], np.array([-10, 3, 4])), 2)
check("the line x1 = 100", signed_distance([0, 7], np.array([-100, 1, 0])), -100)
check("in space", signed_distance([2, 3, 3.5], np.array([-6, 1, 2, 2])), 3)
