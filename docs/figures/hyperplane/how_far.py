import matplotlib.pyplot as plt
import numpy as np

w, w0 = np.array([3, 4]), -10
x1 = np.array([-0.3, 5])
boundary = -(w[0] * x1 + w0) / w[1]

fig, ax = plt.subplots(figsize=(5, 3.6))
ax.fill_between(x1, boundary, 4, color="C0", alpha=0.12, linewidth=0)
ax.fill_between(x1, -2, boundary, color="C1", alpha=0.12, linewidth=0)
ax.plot(x1, boundary, color="black", linewidth=2)
for leaf, marker, colour in [((1, 2), "^", "C1"), ((4, 2), "o", "C0")]:
    distance = (w @ leaf + w0) / np.linalg.norm(w)
    ax.add_patch(plt.Circle(leaf, distance, fill=False, edgecolor="gray", linestyle=":"))
    ax.plot(*leaf, marker, color=colour, markersize=8, zorder=3)
ax.plot([4, 2.8], [2, 0.4], color="C4", linewidth=2)
ax.text(3.55, 1.05, "how far?", color="C4")
ax.text(0.75, 2.3, "doubtful leaf\nscore 1")
ax.text(4, 2.2, "chive\nscore 10", ha="center")
ax.text(1.6, 0.95, "boundary, score 0", ha="center", va="center", rotation=-36.9)
ax.set(xlim=(0, 5), ylim=(-0.3, 3.1), aspect="equal", yticks=range(4))
ax.set(xlabel="garlic smell x₁", ylabel="leaf flatness x₂")
plt.show()
