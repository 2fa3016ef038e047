import numpy as np

from linclass import cross_entropy, one_hot, softmax
from linclass.practice import check


def hidden_gradient(X, T, V, W):
    """The gradient in V of the loss of the scores tanh(X V) W."""
    H = np.tanh(X @ V)
    dA = softmax(H @ W) - T
    # --- solution
    return X.T @ ((dA @ W.T) * (1 - H**2))
    # --- starter
    # return X.T @ (dA @ W.T)  # something is missing
    # ---


rng = np.random.default_rng(0)
for D, M in [(1, 2), (2, 4)]:
    X, T = rng.normal(size=(5, D)), one_hot([0, 1, 2, 1, 0])
    V, W = rng.normal(size=(D, M)), rng.normal(size=(M, 3))
    nudges = 1e-5 * np.eye(D * M).reshape(-1, D, M)
    up = [cross_entropy(np.tanh(X @ (V + e)) @ W, T) for e in nudges]
    down = [cross_entropy(np.tanh(X @ (V - e)) @ W, T) for e in nudges]
    slopes = np.subtract(up, down).reshape(D, M) / 2e-5
    check(f"{M} hidden units", hidden_gradient(X, T, V, W), slopes)
