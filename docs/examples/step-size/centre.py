from itertools import islice

import numpy as np

from linclass import Objective, datasets, gradient_descent, one_hot, with_bias

X, labels = datasets.two_blobs()
mean = X.mean(axis=0)
E = Objective(X - mean, one_hot(labels))
L = np.linalg.norm(with_bias(X - mean), 2) ** 2 / 2
print(f"L = {L:.0f}, so 2/L = {2 / L:.4f}")

start = np.random.default_rng(0).normal(size=(3, 2))
start[0] += mean @ start[1:]  # the same classifier as before

path = islice(gradient_descent(E.gradient, start, rate=0.003), 401)
losses = [E.loss(W) for W in path]
print("rises:", np.sum(np.diff(losses) > 0))
for step in [0, 10, 20, 100, 400]:
    print(f"step {step:3}: E = {losses[step]:5.2f}")
