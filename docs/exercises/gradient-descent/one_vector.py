from itertools import islice

import numpy as np

import linclass
from linclass.practice import check


def train_difference(X, t, v, rate, steps):
    """Column 1 minus column 2 of the weights, after descent at `rate`.

    X is (N, D + 1), t is 1 for class 1 and 0 for class 2, and v is the
    difference at the start.
    """
    # --- solution
    for _ in range(steps):
        v = v - 2 * rate * X.T @ (linclass.sigmoid(X @ v) - t)
    return v
    # --- starter
    # return None  # your code here; linclass.sigmoid will help
    # ---


X, labels = linclass.datasets.two_blobs()
T = linclass.one_hot(labels)
E = linclass.Objective(X, T)
start = np.random.default_rng(0).normal(size=(3, 2))
for rate, steps in [(0.003, 1), (0.0005, 100)]:
    path = linclass.gradient_descent(E.gradient, start, rate)
    *_, W = islice(path, steps + 1)
    v = start[:, 0] - start[:, 1]
    v = train_difference(linclass.with_bias(X), T[:, 0], v, rate, steps)
    check(f"the difference at step {steps}", v, W[:, 0] - W[:, 1])
