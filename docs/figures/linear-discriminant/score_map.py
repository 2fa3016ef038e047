import matplotlib.pyplot as plt
import numpy as np

w, w0 = np.array([3, 4]), -10
x1 = np.array([0, 5])

fig, ax = plt.subplots(figsize=(5, 4))
boundary = -(w[0] * x1 + w0) / w[1]
ax.fill_between(x1, boundary, 5, color="C0", alpha=0.12, linewidth=0)
ax.fill_between(x1, -2, boundary, color="C1", alpha=0.12, linewidth=0)
angle = np.degrees(np.arctan(-w[0] / w[1]))
for score, label_x in [(-5, 0.9), (0, 2.5), (5, 2.5), (10, 2.5), (15, 4.2)]:
    style = {"color": "gray", "linewidth": 0.8} if score else {"color": "black", "linewidth": 2}
    ax.plot(x1, (score - w0 - w[0] * x1) / w[1], **style)
    ax.text(
        label_x,
        (score - w0 - w[0] * label_x) / w[1] + 0.07,
        f"f = {score}".replace("-", "−"),
        color=style["color"],
        rotation=angle,
        rotation_mode="anchor",
        ha="center",
    )
ax.plot(1, 2, "^", color="C1", markersize=9)
ax.plot(4, 2, "o", color="C0", markersize=9)
ax.text(0.45, 2.25, "doubtful leaf")
ax.text(4.05, 2.17, "chive")
ax.text(4.9, 3.85, "C₁: called chive", color="C0", ha="right", va="top", fontweight="bold")
ax.text(0.3, 1.15, "C₂: called\ndaffodil", color="C1", fontweight="bold")
ax.set(xlim=(0, 5), ylim=(0, 4), aspect="equal", yticks=range(5))
ax.set(xlabel="garlic smell x₁", ylabel="leaf flatness x₂")
plt.show()
