import numpy as np

from linclass import datasets
from linclass.practice import check


def rate_limit(X):
    """2/L for points X, (N, D), which have no column of ones yet."""
    # --- solution
    folded = np.column_stack([np.ones(len(X)), X])
    return 4 / np.linalg.norm(folded, 2) ** 2
    # --- starter
    # return None  # your code here
    # ---


X, _ = datasets.two_blobs()
check("the doubtful leaf alone", rate_limit(np.array([[1, 2]])), 0.666667)
check("the blobs", rate_limit(X), 0.000762)
check("the blobs, centred", rate_limit(X - X.mean(axis=0)), 0.003543)
check("the blobs, shrunk", rate_limit(X / 100), 0.049747)
