import numpy as np

from linclass.practice import check


def nearest_centre_model(centres):
    """W of shape (D, K) and w0 of shape (K,), from centres of shape (K, D)."""
    # --- solution
    return 2 * centres.T, -(centres**2).sum(axis=1)
    # --- starter
    # K, D = centres.shape
    # return np.zeros((D, K)), np.zeros(K)  # your code here
    # ---


rng = np.random.default_rng(0)
for K, D in [(3, 2), (5, 4)]:
    centres, X = rng.normal(size=(K, D)), rng.normal(size=(200, D))
    nearest = np.linalg.norm(X[:, None] - centres, axis=2).argmin(axis=1)
    W, w0 = nearest_centre_model(centres)
    agreed = np.sum((X @ W + w0).argmax(axis=1) == nearest)
    check(f"points given to the nearest of {K} centres", agreed, 200)
