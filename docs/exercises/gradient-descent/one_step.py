import numpy as np

from linclass import softmax
from linclass.practice import check


def step(X, T, W, w0, rate):
    """The weights (D, K) and the biases (K,) after one step of descent."""
    # --- solution
    errors = softmax(X @ W + w0) - T
    return W - rate * X.T @ errors, w0 - rate * errors.sum(axis=0)
    # --- starter
    # return None, None  # your code here
    # ---


W, w0 = np.array([[3.0, 0, 3], [4, 0, 1]]), np.array([-10.0, 0, -6])
X, T = np.array([[1, 2], [3, 1]]), np.array([[0, 1, 0], [0, 0, 1]])

new_W, new_w0 = step(X[:1], T[:1], W.copy(), w0.copy(), 0.1)
check("biases, one leaf", new_w0, [-10.0665, 0.0755, -6.009], 1e-4)

new_W, new_w0 = step(X, T, W.copy(), w0.copy(), 0.5)
expected = [[2.2693, 0.3578, 3.3729], [3.2021, 0.7487, 1.0493]]
check("weights, two leaves", new_W, expected, 1e-4)
check("biases, two leaves", new_w0, [-10.4653, 0.371, -5.9057], 1e-4)
