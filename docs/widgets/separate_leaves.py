"""The leaves, and the running example's line for the reader to start from."""

import json

import matplotlib.pyplot as plt
import numpy as np

from linclass import Hyperplane, datasets, plot

X, y = datasets.leaves()
w, w0 = [3, 4], -10

ax = plot.scatter_classes(X, y)
ax.set(xlim=(-0.5, 5.5), ylim=(-0.5, 5.5), aspect="equal")
plot.regions(np.column_stack([w, [0, 0]]), [w0, 0])
plot.boundary(Hyperplane(w, w0))
plt.show()

classes = np.unique(y, return_inverse=True)[1]
print(json.dumps({"points": X.tolist(), "classes": classes.tolist(), "w": w, "w0": w0}))
