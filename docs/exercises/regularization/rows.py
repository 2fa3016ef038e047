import numpy as np

from linclass import Objective, datasets, gradient_descent, one_hot

rng = np.random.default_rng(0)
for K in (2, 3):
    X, labels = datasets.leaves(K)
    E = Objective(X - X.mean(axis=0), one_hot(labels), l2=10)
    start = rng.normal(size=(3, K))
    for step, W in zip(range(501), gradient_descent(E.gradient, start, 0.01), strict=False):
        assert np.allclose(W[1:].sum(axis=1), (1 - 0.01 * 10) ** step * start[1:].sum(axis=1))
    if K == 2:
        w = W[1:, 0] - W[1:, 1]
        assert np.isclose(np.sum(W[1:] ** 2) / 2, w @ w / 4)
