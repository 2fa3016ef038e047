import numpy as np

from linclass import Objective, datasets, one_hot, softmax, with_bias
from linclass.practice import check


def hessian_times(X, Y, V):
    """The Hessian times a move V of the weights, in V's shape, (D + 1, K).

    X is (N, D + 1), and Y, (N, K), holds the current probabilities.
    """
    # --- solution
    U = X @ V
    mean = np.sum(Y * U, axis=1, keepdims=True)
    return X.T @ (Y * (U - mean))
    # --- starter
    # return None  # your code here
    # ---


rng = np.random.default_rng(0)
for K, (X, labels) in [(2, datasets.two_blobs()), (3, datasets.leaves(3))]:
    W, V = rng.normal(size=(2, 3, K))
    H = Objective(X, one_hot(labels)).hessian(W)
    got = hessian_times(with_bias(X), softmax(with_bias(X) @ W), V)
    check(f"{K} classes", got, (H @ V.ravel()).reshape(V.shape))
