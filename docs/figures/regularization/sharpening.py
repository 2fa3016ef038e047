from itertools import islice

import matplotlib.pyplot as plt
import numpy as np

from linclass import Hyperplane, Objective, datasets, gradient_descent, one_hot, plot

X, labels = datasets.leaves()
mean = X.mean(axis=0)
E = Objective(X - mean, one_hot(labels))
path = list(islice(gradient_descent(E.gradient, np.zeros((3, 2)), 0.03), 2001))

fig, axes = plt.subplots(1, 2, figsize=(5.2, 3), sharey=True)
x1 = np.array([-1, 6])
for ax, step, title in zip(axes, [2, 2000], ["after 2 steps", "after 2,000 steps"], strict=True):
    difference = path[step] @ [1, -1]
    w, w0 = difference[1:], difference[0] - mean @ difference[1:]
    assert np.all((X @ w + w0 > 0) == (labels == "chive"))
    edges = [(score - w0 - w[0] * x1) / w[1] for score in (-np.log(9), np.log(9))]
    ax.fill_between(x1, *edges, color="gray", alpha=0.3, linewidth=0)
    plot.scatter_classes(X, labels, ax, legend=False)
    ax.set(xlim=(-0.2, 5), ylim=(-0.2, 5), aspect="equal", title=title)
    ax.set(xlabel="garlic smell x₁", ylabel="leaf flatness x₂", xticks=range(6))
    plot.boundary(Hyperplane(w, w0), ax, linewidth=1)
    ax.label_outer()
plt.show()
