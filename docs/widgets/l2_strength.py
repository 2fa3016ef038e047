"""Softmax regression on the separable leaves, at many strengths of the L2 penalty."""

import json

import matplotlib.pyplot as plt
import numpy as np

from linclass import (
    Hyperplane,
    Objective,
    cross_entropy,
    datasets,
    newton,
    one_hot,
    plot,
    softmax,
    with_bias,
)

STRENGTHS = [float(f"{digit}e{power}") for power in range(-3, 3) for digit in (1, 2, 5)] + [1000]
SURE = np.array([0.6, 0.7, 0.8, 0.9])

X, y = datasets.leaves()
T = one_hot(y)


def fit(l2):
    E = Objective(X, T, l2)
    *_, W = newton(E.loss, E.gradient, E.hessian, np.zeros((3, 2)))
    logits = with_bias(X) @ W
    return {
        "l2": l2,
        "W": W[1:].round(5).tolist(),
        "w0": W[0].round(5).tolist(),
        "norm": round(np.linalg.norm(W[1:]), 5),
        "loss": round(cross_entropy(logits, T), 5),
        "doubt": round(softmax(logits)[T == 1].min(), 5),
    }


fits = {l2: fit(l2) for l2 in STRENGTHS}
leads = np.log(SURE / (1 - SURE))

_, axes = plt.subplots(1, 2, sharey=True, figsize=(5.2, 3.2))
for ax, l2 in zip(axes, [0.01, 10], strict=True):
    plot.scatter_classes(X, y, ax, legend=False)
    ax.set(xlim=(-0.5, 5.5), ylim=(-0.5, 5.5), title=f"λ = {l2}", aspect="equal")
    (w1, w2), w0 = np.array(fits[l2]["W"]) @ [1, -1], np.array(fits[l2]["w0"]) @ [1, -1]
    plot.regions(fits[l2]["W"], fits[l2]["w0"], ax)
    for lead, style in [(0, "-"), (leads[-1], "--"), (-leads[-1], "--")]:
        plot.boundary(Hyperplane([w1, w2], w0 - lead), ax, linestyle=style, linewidth=1)
    ax.label_outer()
plt.show()

data = {"points": X.tolist(), "classes": T.argmax(axis=1).tolist(), "leads": leads.tolist()}
print(json.dumps(data | {"fits": list(fits.values())}))
