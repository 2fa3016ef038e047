import numpy as np

from linclass import cross_entropy, gradient_check, softmax

rng = np.random.default_rng(0)
X, W = rng.normal(size=(5, 2)), rng.normal(size=(2, 3))
T = np.eye(3)[[0, 2, 1, 1, 0]]  # rows of the identity matrix are one-hot


def loss(W):
    return cross_entropy(X @ W, T)


candidates = {
    "our formula": lambda W: X.T @ (softmax(X @ W) - T),
    "no cross terms": lambda W: X.T @ (T * (softmax(X @ W) - 1)),
    "mean for sum": lambda W: X.T @ (softmax(X @ W) - T) / len(X),
    "wrong sign": lambda W: X.T @ (T - softmax(X @ W)),
}
for name, gradient in candidates.items():
    error = gradient_check(loss, gradient, W)
    print(f"{name:15}", "below 1e-7" if error < 1e-7 else round(error, 3))
