"""The running example's boundary, its normal, and the obvious chive with its projection."""

import json

import matplotlib.pyplot as plt
import numpy as np

from linclass import Hyperplane, plot

w, w0, x = [3, 4], -10, [4, 2]
line = Hyperplane(w, w0)

ax = plt.gca()
ax.set(xlim=(-3, 6), ylim=(-3, 6), xlabel="x₁", ylabel="x₂", aspect="equal")
plot.regions(np.column_stack([w, [0, 0]]), [w0, 0])
plot.boundary(line)
ax.annotate("", w, (0, 0), arrowprops={"arrowstyle": "-|>", "shrinkA": 0, "shrinkB": 0})
ax.plot(*np.transpose([x, line.project(x)]), "o-", color="C4")
for name, point in [("w", w), ("x", x)]:
    ax.annotate(name, point, (6, 4), textcoords="offset points", weight="bold")
plt.show()

print(json.dumps({"w": w, "w0": w0, "x": x}))
