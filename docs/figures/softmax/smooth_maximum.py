import matplotlib.pyplot as plt
import numpy as np

a1 = np.linspace(-4, 4, 81)

fig, ax = plt.subplots(figsize=(5, 2.9))
ax.plot(a1, np.maximum(a1, 0), color="gray", linewidth=1.5, linestyle="--")
ax.plot(a1, np.logaddexp(a1, 0), color="C4", linewidth=2)
ax.annotate(
    "",
    (0, np.log(2)),
    (0, 0),
    arrowprops={"arrowstyle": "<->", "color": "black", "shrinkA": 0, "shrinkB": 1},
)
ax.text(0, -0.1, "gap: ln 2", ha="center", va="top")
ax.text(0.7, 1.4, "log-sum-exp", color="C4", ha="right")
ax.text(1.7, 1.2, "the larger logit", color="gray")
ax.set(xlim=(-4, 4), ylim=(-0.6, 4.1), xlabel="logit a₁, with a₂ = 0", ylabel="value")
plt.show()
