import matplotlib.pyplot as plt
import numpy as np

w, w0 = np.array([3, 4]), -10
to_page = np.array([[1, -0.1], [0.75, 0.45], [0, 0.16]])


def page(points, lifted=False):
    """Where points of the feature plane appear, on the floor or at the height of their score."""
    points = np.atleast_2d(points)
    return (np.c_[points, lifted * (points @ w + w0)] @ to_page).T


fig, ax = plt.subplots(figsize=(5, 3.5))
crossing = [[10 / 3, 0], [0, 2.5]]
below = [[0, 0], *crossing]
above = [*crossing, [0, 3.5], [5, 3.5], [5, 0]]
floor = [[0, 0], [5, 0], [5, 3.5], [0, 3.5]]

ax.fill(*page(floor), color="gray", alpha=0.13, linewidth=0)
ax.fill(*page(floor), fill=False, edgecolor="gray", linewidth=0.8)
for part, colour in [(below, "C1"), (above, "C0")]:
    ax.fill(*page(part, lifted=True), color=colour, alpha=0.22, linewidth=0)
    ax.fill(*page(part, lifted=True), fill=False, edgecolor=colour)
for corner in floor:
    post = np.hstack([page(corner), page(corner, lifted=True)])
    ax.plot(*post, color="gray", linewidth=0.8, linestyle=":")
ax.plot(*page(crossing), color="black", linewidth=2.5)

ax.plot(*np.hstack([page([4, 2]), page([4, 2], lifted=True)]), color="black", linestyle="--")
ax.plot(*page([4, 2]), "o", color="C0", markersize=8)
ax.plot(*page([4, 2], lifted=True), "o", color="black", markersize=5)
ax.text(5.35, 2.05, "f = 10", ha="right")
ax.text(5.7, 0.4, "chive")
ax.text(2.95, 0.3, "boundary")
ax.text(3.7, 1.55, "f > 0", color="C0", fontweight="bold")
ax.text(0.85, -0.7, "f < 0", color="C1", fontweight="bold")
ax.text(4.1, -0.8, "smell x₁", ha="center", rotation=-6)
ax.text(0.85, 0.85, "flatness x₂", ha="center", va="center", rotation=31)
ax.set_aspect("equal")
ax.axis("off")
plt.show()
