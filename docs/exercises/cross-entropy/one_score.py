import numpy as np

from linclass.practice import check


def loss(f, t):
    """Cross-entropy of one point with score f and label t = +1 or -1."""
    # --- solution
    return np.logaddexp(0, -t * f)
    # --- starter
    # return None  # your code here
    # ---


check("on the boundary", loss(0, 1), 0.693147)
check("the doubtful leaf", loss(1, -1), 1.313262)
check("right, by 2", loss(-2, -1), 0.126928)
check("wrong, by 1000", loss(-1000, 1), 1000)
