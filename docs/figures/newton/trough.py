import matplotlib.pyplot as plt
import numpy as np

fig, ax = plt.subplots(figsize=(4.4, 4))
a1 = np.array([-3, 4])
gaps = np.linspace(-6, 9, 1501)
losses = 4 * np.logaddexp(0, gaps) - 3 * gaps
for level in losses.min() + 0.5 * np.arange(1, 9):
    for gap in gaps[losses < level][[0, -1]]:
        ax.plot(a1, a1 - gap, color="gray", linewidth=0.7, alpha=0.6)
ax.plot(a1, a1 - np.log(3), color="black", linewidth=2)
ax.plot(a1, a1 - 1, color="C4", linestyle=":", linewidth=1)
for tip, alpha in [((0.5, -0.5), 1), ((1.6, 0.6), 0.45), ((-0.4, -1.4), 0.45)]:
    arrow = {"arrowstyle": "-|>", "color": "C4", "alpha": alpha, "linewidth": 2, "shrinkB": 0}
    ax.annotate("", tip, (0, 0), arrowprops=arrow)
ax.plot(0, 0, "o", color="black")
box = {"facecolor": "white", "edgecolor": "none", "pad": 1.5}
ax.text(-0.12, 0.1, "start", ha="right", bbox=box)
ax.text(0.9, -0.55, "lowest loss", rotation=45, ha="center", va="center", bbox=box)
ax.set(xlim=(-1.5, 2.3), ylim=(-2, 1.5), aspect="equal", xticks=[-1, 0, 1, 2], yticks=[-1, 0, 1])
ax.set(xlabel="chive’s score a₁", ylabel="daffodil’s score a₂")
plt.show()
