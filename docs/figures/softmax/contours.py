import matplotlib.pyplot as plt
import numpy as np

from linclass import plot, softmax

W, w0 = np.array([[3, 0, 3], [4, 0, 1]]), np.array([-10, 0, -6])
x1, x2 = np.meshgrid(np.linspace(0, 5, 41), np.linspace(0, 4, 33))
Y = softmax(np.stack([x1, x2], axis=-1) @ W + w0)
meeting = np.linalg.solve(W[:, [0, 2]].T, -w0[[0, 2]])

fig, ax = plt.subplots(figsize=(5, 3.9))
ax.set(xlim=(0, 5), ylim=(0, 4), aspect="equal", yticks=range(5))
ax.set(xlabel="garlic smell x₁", ylabel="leaf flatness x₂")
plot.regions(W, w0, ax)
for border in np.array([[-4, 3], [9, 0], [3, -9]]):
    ax.plot(*np.transpose([meeting, meeting + border]), color="black", linewidth=1.5)
levels = [0.1, 0.7, 0.9, 0.99]
ax.contour(x1, x2, Y[..., 0], levels, colors="C0", linewidths=1.2)
for level in levels:
    height = np.interp(level, Y[:, -1, 0], x2[:, -1])
    ax.text(3.9, height + 0.06, f"y₁ = {level}", color="C0")
ax.text(4.85, 3.6, "chive", color="C0", ha="right")
ax.text(0.15, 0.15, "daffodil", color="C1")
ax.text(4.85, 0.15, "onion", color="C2", ha="right")
plt.show()
