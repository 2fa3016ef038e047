import matplotlib.pyplot as plt
import numpy as np

W, w0 = np.array([[3, 0, 3], [4, 0, 1]]), np.array([-10, 0, -6])
x = np.array([1, 2])
a = W.T @ x + w0
inputs = np.array([[0, 1.0], [0, -1.0]])
outputs = np.array([[3, 1.5], [3, 0], [3, -1.5]])

fig, ax = plt.subplots(figsize=(5, 3.3))
paper = {"facecolor": "white", "edgecolor": "none", "pad": 1.5}
centred = {"ha": "center", "va": "center", "fontsize": 11}
for d, (start, name) in enumerate(zip(inputs, ["smell x₁", "flatness x₂"], strict=True)):
    ax.add_patch(plt.Circle(start, 0.34, facecolor="white", edgecolor="black", zorder=3))
    ax.text(*start, x[d], **centred)
    ax.text(-0.5, start[1], name, ha="right", va="center")
    for k, end in enumerate(outputs):
        ax.plot(*np.transpose([start, end]), color=f"C{k}", linewidth=1.5)
        ax.text(*(start + 0.27 * (end - start)), W[d, k], color=f"C{k}", bbox=paper, **centred)
for k, (end, name) in enumerate(zip(outputs, ["chive a₁", "daffodil a₂", "onion a₃"], strict=True)):
    ax.add_patch(plt.Circle(end, 0.34, facecolor="white", edgecolor=f"C{k}", lw=2, zorder=3))
    ax.text(*end, f"{a[k]}".replace("-", "−"), **centred)
    ax.text(3.5, end[1] + 0.05, name, color=f"C{k}")
    ax.text(3.5, end[1] - 0.27, f"bias {w0[k]}".replace("-", "−"))
ax.set(xlim=(-1.8, 4.8), ylim=(-2, 2), aspect="equal")
ax.axis("off")
plt.show()
