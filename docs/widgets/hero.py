"""A dozen leaves, far enough apart to pick up with a finger, and the regions learned from them."""

import json

import matplotlib.pyplot as plt
import numpy as np

from linclass import Objective, datasets, newton, one_hot, plot

L2 = 0.3
X, y = datasets.leaves(3)

# The classes take turns to add the leaf that lies farthest from those already chosen.
chosen = [0, 20, 40]
for name in np.tile(np.unique(y), 3):
    room = np.linalg.norm(X[:, None] - X[chosen], axis=-1).min(axis=1)
    chosen.append(np.argmax(room * (y == name)))
X, y = X[sorted(chosen)], y[sorted(chosen)]

T = one_hot(y)
E = Objective(X, T, L2)
*_, W = newton(E.loss, E.gradient, E.hessian, np.zeros((3, 3)))

ax = plot.scatter_classes(X, y, plt.figure(figsize=(4, 4)).gca())
ax.set(xlim=(-0.5, 5.5), ylim=(-0.5, 5.5), aspect="equal")
plot.regions(W[1:], W[0])
plt.show()

# The rate is under 2/L even with every leaf dragged into a corner.
descent = {"l2": L2, "rate": 0.024, "steps": 1500}
print(json.dumps({"points": X.tolist(), "classes": T.argmax(axis=1).tolist()} | descent))
