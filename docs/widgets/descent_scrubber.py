"""The 400 steps of the worked problem."""

import json
from itertools import islice

import matplotlib.pyplot as plt
import numpy as np

from linclass import Objective, datasets, gradient_descent, newton, one_hot, plot

X, y = datasets.two_blobs()
E = Objective(X, one_hot(y))
start = np.random.default_rng(0).normal(size=(3, 2))
weights = np.array(list(islice(gradient_descent(E.gradient, start, 0.003), 401)))
losses = np.array([E.loss(W) for W in weights])
*_, best = newton(E.loss, E.gradient, E.hessian, np.zeros((3, 2)))
limits = np.floor(X.min() - 0.3), np.ceil(X.max() + 0.3)

_, (plane, curve) = plt.subplots(1, 2, figsize=(5.2, 2.7))
plot.scatter_classes(X, y, plane, legend=False).set(xlim=limits, ylim=limits, aspect="equal")
plane.locator_params(steps=[5])
plot.regions(weights[-1, 1:], weights[-1, 0], plane)
plot.loss_curve(losses, curve, color="C4", linewidth=0.8).set_yscale("log")
curve.yaxis.set_major_formatter("{x:g}")
plt.show()

data = {
    "points": X.round(4).tolist(),
    "classes": y.tolist(),
    "range": limits,
    "weights": weights.round(4).tolist(),
    "losses": losses.round(2).tolist(),
    "lowest": round(E.loss(best), 2),
}
print(json.dumps(data))
