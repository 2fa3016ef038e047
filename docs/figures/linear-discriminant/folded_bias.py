import matplotlib.pyplot as plt
import numpy as np

fig, ax = plt.subplots(figsize=(5, 2.7))
total = np.array([4.6, 0])


def node(centre, label, colour):
    ax.add_patch(plt.Circle(centre, 0.48, color=colour, alpha=0.12, linewidth=0))
    ax.add_patch(plt.Circle(centre, 0.48, fill=False, edgecolor=colour, linewidth=1.3))
    ax.text(*centre, label, ha="center", va="center", fontsize=12)


for height, label, weight, meaning, colour in [
    (1.6, "1", "× w₀", "constant", "C4"),
    (0, "x₁", "× w₁", "smell", "black"),
    (-1.6, "x₂", "× w₂", "flatness", "black"),
]:
    start = np.array([1, height])
    gap = 0.5 * (total - start) / np.linalg.norm(total - start)
    node(start, label, colour)
    ax.annotate("", total - gap, start + gap, arrowprops={"arrowstyle": "-|>", "color": colour})
    ax.text(2.55, 0.57 * height + 0.24, weight, color=colour, ha="center", fontsize=11)
    ax.text(0.3, height, meaning, color=colour, ha="right", va="center")
node(total, "+", "black")
ax.annotate("", (6.2, 0), (5.1, 0), arrowprops={"arrowstyle": "-|>", "color": "black"})
ax.text(6.3, 0, "score f", va="center", fontsize=11)
ax.set(xlim=(-1.3, 7.8), ylim=(-2.2, 2.2), aspect="equal")
ax.axis("off")
plt.show()
