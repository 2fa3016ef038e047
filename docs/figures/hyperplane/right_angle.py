import matplotlib.pyplot as plt
import numpy as np

w, w0 = np.array([3, 4]), -10
p, q = np.array([-2, 4]), np.array([2, 1])
x1 = np.array([-3.5, 6.5])
boundary = -(w[0] * x1 + w0) / w[1]

fig, ax = plt.subplots(figsize=(5, 3.6))
ax.fill_between(x1, boundary, 7, color="C0", alpha=0.12, linewidth=0)
ax.fill_between(x1, -3, boundary, color="C1", alpha=0.12, linewidth=0)
ax.plot(x1, boundary, color="black", linewidth=1)
for tip, colour in [(p, "C4"), (q + w, "black")]:
    arrow = {"arrowstyle": "-|>", "color": colour, "linewidth": 2.5, "shrinkA": 0}
    ax.annotate("", tip, q, arrowprops=arrow | {"mutation_scale": 18})
ax.plot(*(q + 0.09 * np.array([w, w + p - q, p - q])).T, color="black", linewidth=1)
ax.plot(*np.array([p, q]).T, "o", color="black", markersize=5, zorder=4)
ax.text(-1.9, 4.3, "p = (−2, 4)")
ax.text(2.45, 1, "q = (2, 1)")
ax.text(-0.15, 2.05, "p − q = (−4, 3)", color="C4", ha="right")
ax.text(3.95, 3, "w = (3, 4)")
ax.text(1.2, 5.1, "f > 0", color="C0", fontweight="bold")
ax.text(-3, -0.3, "f < 0", color="C1", fontweight="bold")
ax.set(xlim=x1, ylim=(-0.8, 5.9), aspect="equal", xlabel="x₁", ylabel="x₂")
plt.show()
