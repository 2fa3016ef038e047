import numpy as np

from linclass import softmax, with_bias
from linclass.practice import check


def fit(X, T, l2):
    """Folded weights that minimise the penalised loss. X has its ones."""
    W = np.zeros((X.shape[1], T.shape[1]))
    rate = 1 / (np.linalg.norm(X, 2) ** 2 / 2 + l2)
    for _ in range(1000):
        gradient = X.T @ (softmax(X @ W) - T)
        # --- solution
        gradient[1:] += l2 * W[1:]
        # --- starter
        # gradient += l2 * W
        # ---
        W = W - rate * gradient
    return W


X = with_bias(np.linspace(-1, 1, 10)[:, None])
for chives, l2 in [(9, 20), (3, 50)]:
    T = np.repeat(np.eye(2), [chives, 10 - chives], axis=0)
    average = softmax(X @ fit(X, T, l2))[:, 0].mean()
    check(f"mean P(chive), {chives} chives in 10", average, chives / 10, 1e-3)
