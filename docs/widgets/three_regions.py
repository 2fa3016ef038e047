"""Three kinds of leaf, and the running example's three sets of weights."""

import json

import matplotlib.pyplot as plt
import numpy as np

from linclass import datasets, plot

X, y = datasets.leaves(3)
W, w0 = [[3, 0, 3], [4, 0, 1]], [-10, 0, -6]

ax = plot.scatter_classes(X, y)
ax.set(xlim=(-0.5, 5.5), ylim=(-0.5, 5.5), aspect="equal")
plot.regions(W, w0)
for k, (name, tip) in enumerate(zip(["w₁", "w₂", "w₃"], np.transpose(W), strict=True)):
    arrow = {"arrowstyle": "-|>", "color": f"C{k}", "linewidth": 1.5, "shrinkA": 0, "shrinkB": 0}
    ax.annotate("", tip, (0, 0), arrowprops=arrow)
    ax.annotate(name, tip, (-16, 3), textcoords="offset points", weight="bold")
plt.show()

classes = np.unique(y, return_inverse=True)[1]
print(json.dumps({"points": X.tolist(), "classes": classes.tolist(), "W": W, "w0": w0}))
