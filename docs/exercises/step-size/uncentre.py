from itertools import islice

import numpy as np

from linclass import Objective, datasets, gradient_descent, one_hot
from linclass.practice import check


def fit(X, T):
    """Weights (D, K) and biases (K,) for the features as given."""
    mean = X.mean(axis=0)
    E = Objective(X - mean, T)
    start = np.zeros((X.shape[1] + 1, T.shape[1]))
    *_, W = islice(gradient_descent(E.gradient, start, 0.003), 201)
    # --- solution
    return W[1:], W[0] - mean @ W[1:]
    # --- starter
    # return W[1:], W[0]
    # ---


X, labels = datasets.two_blobs()
for shift in [(0, 0), (100, -30)]:
    W, w0 = fit(X + shift, one_hot(labels))
    right = np.sum(((X + shift) @ W + w0).argmax(axis=1) == labels)
    check(f"points right, with the blobs moved by {shift}", right, 76)
