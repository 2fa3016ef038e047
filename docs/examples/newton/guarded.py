from itertools import islice

import numpy as np

from linclass import Objective, datasets, newton, one_hot

X, labels = datasets.two_blobs()
E = Objective(X, one_hot(labels))
start = 2 * np.random.default_rng(0).normal(size=(3, 2))

path = newton(E.loss, E.gradient, E.hessian, start)
for step, W in enumerate(islice(path, 10)):
    print(f"from afar, step {step}: E = {E.loss(W):.4f}")
