import matplotlib.pyplot as plt
import numpy as np

from linclass import Hyperplane, datasets, plot

X, labels = datasets.leaves()
is_chive = labels == "chive"

fig, axes = plt.subplots(1, 2, figsize=(5, 2.7), sharey=True)
for ax, w, title in zip(axes, np.eye(2), ["smell ≥ 2", "flatness ≥ 2"], strict=True):
    wrong = (X @ w >= 2) != is_chive
    assert wrong.sum() == min(np.sum((X @ w >= b) != is_chive) for b in X @ w)
    plot.scatter_classes(X, labels, ax, legend=False)
    for points in ax.collections:
        points.set_sizes([13])
    ax.scatter(*X[wrong].T, s=90, facecolor="none", edgecolor="C3", linewidth=1.3, zorder=3)
    ax.set(xlim=(0, 5), ylim=(0, 4.5), aspect="equal", xticks=range(6), yticks=range(5))
    ax.set(title=title, xlabel="smell x₁", ylabel="")
    plot.regions(np.column_stack([w, [0, 0]]), [-2, 0], ax)
    plot.boundary(Hyperplane(w, -2), ax, linewidth=1, zorder=0.5)
axes[0].set_ylabel("flatness x₂")
plt.show()
