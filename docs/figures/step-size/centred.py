import matplotlib.pyplot as plt
import numpy as np

from linclass import Hyperplane, datasets, plot

X, labels = datasets.two_blobs()
fig, axes = plt.subplots(1, 2, figsize=(5.2, 3))
for ax, points, title in zip(axes, [X, X - X.mean(axis=0)], ["raw", "centred"], strict=True):
    plot.scatter_classes(points, labels, ax, legend=False)
    for dots in ax.collections:
        dots.set(sizes=[9], alpha=0.7)
    ax.set(xticks=[-5, 0, 5, 10], yticks=[-5, 0, 5, 10], aspect="equal", title=title)
    view = points.mean() + np.array([-7.3, 6.3])
    ax.set(xlim=view, ylim=view)
    w = np.array([1.0, 1.0])
    w0 = -w @ points.mean(axis=0)
    plot.boundary(Hyperplane(w, w0), ax, linewidth=1.2)
    plot.boundary(Hyperplane(w + np.array([0.6, 0]), w0), ax, color="C3", linestyle="--")
    ax.plot(0, 0, "+", color="black", markersize=13, markeredgewidth=2)
axes[1].set_ylabel("")
plt.show()
