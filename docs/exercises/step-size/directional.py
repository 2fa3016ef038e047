import numpy as np

from linclass import Objective, datasets, one_hot, softmax, with_bias
from linclass.practice import check


def curvature(X, Y, V):
    """The second derivative of the loss along V, (D + 1, K).

    X is (N, D + 1), and Y, (N, K), holds the current probabilities.
    """
    # --- solution
    U = X @ V
    mean = np.sum(Y * U, axis=1, keepdims=True)
    return np.sum(Y * (U - mean) ** 2)
    # --- starter
    # return None  # your code here
    # ---


rng = np.random.default_rng(0)
for K, (X, labels) in [(2, datasets.two_blobs()), (3, datasets.leaves(3))]:
    W, V = rng.normal(size=(2, 3, K))
    H = Objective(X, one_hot(labels)).hessian(W)
    got = curvature(with_bias(X), softmax(with_bias(X) @ W), V)
    check(f"{K} classes", got, V.ravel() @ H @ V.ravel())
