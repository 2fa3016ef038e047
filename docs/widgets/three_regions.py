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
plt.show()

classes = np.unique(y, return_inverse=True)[1]
print(json.dumps({"points": X.tolist(), "classes": classes.tolist(), "W": W, "w0": w0}))
