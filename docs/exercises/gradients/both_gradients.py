import numpy as np

import linclass
from linclass.practice import check


def gradients(X, T, W, w0):
    """The gradients of the summed cross-entropy in W and in w0."""
    # --- solution
    errors = linclass.softmax(X @ W + w0) - T
    return X.T @ errors, errors.sum(axis=0)
    # --- starter
    # return None, None  # your code here
    # ---


def try_sizes(N, D, K):
    rng = np.random.default_rng(0)
    X, T = rng.normal(size=(N, D)), np.eye(K)[rng.integers(K, size=N)]
    folded = rng.normal(size=(D + 1, K))  # the biases are row 0
    measured = linclass.numerical_gradient(linclass.Objective(X, T).loss, folded)
    in_W, in_w0 = gradients(X, T, folded[1:], folded[0])
    check(f"weights, N = {N}", in_W, measured[1:])
    check(f"biases, N = {N}", in_w0, measured[0])


try_sizes(N=5, D=2, K=3)
try_sizes(N=1, D=3, K=2)
