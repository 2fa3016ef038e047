from itertools import islice

import numpy as np

from linclass import Objective, datasets, gradient_descent, one_hot

X, labels = datasets.two_blobs()
E = Objective(X, one_hot(labels))
start = np.random.default_rng(0).normal(size=(3, 2))

for rate in [0.003, 0.0007]:
    path = islice(gradient_descent(E.gradient, start, rate), 401)
    losses = [E.loss(W) for W in path]
    rises = np.sum(np.diff(losses) > 0)
    print(f"rate {rate:<6}: {rises:3} rises, final loss {losses[-1]:.2f}")
