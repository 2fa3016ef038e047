import matplotlib.pyplot as plt
import numpy as np

from linclass import Hyperplane, plot

w, x = np.array([-1.4, 1.5]), np.array([2.2, 0.5])
assert w @ x < 0 < (w + x) @ x


def arrow(ax, start, tip, colour, **style):
    style |= {"arrowstyle": "-|>", "color": colour, "shrinkA": 0, "linewidth": 1.8}
    ax.annotate("", tip, start, arrowprops=style)


fig, (left, right) = plt.subplots(1, 2, figsize=(5, 2.6))
for ax, weights, title in [(left, w, "before: a mistake"), (right, w + x, "after: correct")]:
    ax.set(xlim=(-2.1, 2.9), ylim=(-1.7, 2.9), aspect="equal", title=title)
    ax.axis("off")
    plot.regions(np.column_stack([weights, [0, 0]]), [0, 0], ax)
    plot.boundary(Hyperplane(weights, 0), ax, linewidth=1)
    arrow(ax, (0, 0), weights, "black", shrinkB=0)
    arrow(ax, (0, 0), x, "C0", shrinkB=4)
    ax.plot(*x, "o", color="C0")
    ax.text(2.2, -0.1, "x", color="C0", ha="center")
arrow(right, (0, 0), w, "gray", shrinkB=0)
right.plot(*np.transpose([w, w + x]), color="C0", linestyle=":")
left.text(-1.5, 1.7, "w", ha="center")
right.text(-1.6, 1.7, "w", color="gray", ha="center")
right.text(0.8, 2.2, "w + x", ha="center")
plt.show()
