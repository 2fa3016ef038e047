import numpy as np

from linclass import cross_entropy, datasets, one_hot, softmax, with_bias
from linclass.practice import check


def train(X, T, rate, steps):
    """Descend from zero weights. X already has its column of ones."""
    W = np.zeros((X.shape[1], T.shape[1]))
    # --- solution
    for _ in range(steps):
        Y = softmax(X @ W)
        W = W - rate * X.T @ (Y - T)
    # --- starter
    # Y = softmax(X @ W)
    # for _ in range(steps):
    #     W = W - rate * X.T @ (Y - T)
    # ---
    return W


X, labels = datasets.two_blobs()
X, T = with_bias(X), one_hot(labels)
for steps, expected in [(1, 48.63), (10, 46.6), (400, 19.82)]:
    loss = cross_entropy(X @ train(X, T, 0.0005, steps), T)
    check(f"the loss at step {steps}", loss, expected, 1e-3)
