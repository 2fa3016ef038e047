import numpy as np

from linclass.practice import check


def standardise(training, new):
    """Both sets of points, in units set by the training points alone."""
    # --- solution
    mean, spread = training.mean(axis=0), training.std(axis=0)
    spread[np.ptp(training, axis=0) == 0] = 1
    return (training - mean) / spread, (new - mean) / spread
    # --- starter
    # return None, None  # your code here
    # ---


training = np.array([[1.0, 3000], [1, 5000], [5, 3000], [5, 5000]])
old, new = standardise(training, np.array([[4.0, 6000], [9, 3500]]))
check("the training points", old, [[-1, -1], [-1, 1], [1, -1], [1, 1]])
check("the new points", new, [[0.5, 2], [3, -0.5]])

_, new = standardise(np.array([[0.0, 7], [4, 7]]), np.array([[6.0, 8]]))
check("a feature that never varied", new, [[2, 1]])
