import matplotlib.pyplot as plt
from matplotlib.patches import FancyBboxPatch

inputs = [("1", 3.6), ("x₁", 2), ("x₂", 0.4)]
heights = [3, 1]
digits = "₀₁₂"

fig, ax = plt.subplots(figsize=(5, 2.9))


def node(x, y, label, colour="black"):
    ax.add_patch(plt.Circle((x, y), 0.4, facecolor="white", edgecolor=colour, lw=1.5, zorder=3))
    ax.text(x, y, label, ha="center", va="center", fontsize=12, zorder=4)


def arrow(start, end, y, colour):
    style = {"arrowstyle": "-|>", "color": colour, "shrinkA": 0, "shrinkB": 0}
    ax.annotate("", (end, y), (start, y), arrowprops=style)


for label, y in inputs:
    node(0, y, label, "gray" if label == "1" else "black")
for k, height in enumerate(heights):
    colour = f"C{k}"
    for d, (_, y) in enumerate(inputs):
        ax.plot([0, 3.6], [y, height], color=colour, linestyle="--" if d == 0 else "-")
        share = [[0.4, 0.24], [0.24, 0.24], [0.24, 0.4]][d][k]
        place = 3.6 * share, y + share * (height - y)
        box = {"facecolor": "white", "edgecolor": "none", "pad": 1}
        ax.text(*place, f"w{digits[d]}{digits[k + 1]}", ha="center", va="center", bbox=box)
    node(3.6, height, f"a{digits[k + 1]}", colour)
    node(7, height, f"y{digits[k + 1]}", colour)
    arrow(4, 4.85, height, colour)
    arrow(5.75, 6.6, height, colour)
ax.add_patch(FancyBboxPatch((5, 0.6), 0.6, 2.8, "round,pad=0.15", color="gray", alpha=0.25, lw=0))
ax.text(5.3, 2, "softmax", rotation=90, ha="center", va="center", fontsize=12)
for x, label in [(0, "inputs"), (3.6, "scores"), (7, "outputs")]:
    ax.text(x, -0.55, label, ha="center")
ax.set(xlim=(-0.7, 7.7), ylim=(-0.7, 4.1), aspect="equal")
ax.axis("off")
plt.show()
