from itertools import islice

import matplotlib.pyplot as plt
import numpy as np

from linclass import Objective, datasets, gradient_descent, one_hot, plot

X, labels = datasets.two_blobs()
E = Objective(X, one_hot(labels))
start = np.random.default_rng(0).normal(size=(3, 2))

fig, ax = plt.subplots()
for rate, colour, width in [(0.003, "C3", 0.8), (0.0007, "C4", 2), (0.0001, "black", 2)]:
    losses = [E.loss(W) for W in islice(gradient_descent(E.gradient, start, rate), 401)]
    plot.loss_curve(losses, ax, color=colour, linewidth=width)
    ax.text(408, losses[-1], f"η = {rate}", color=colour, va="center")
ax.set(yscale="log", xlim=(-10, 505), xticks=range(0, 401, 100), ylabel="loss E (log scale)")
ax.set_yticks([10, 30, 100, 300], ["10", "30", "100", "300"])
ax.minorticks_off()
plt.show()
