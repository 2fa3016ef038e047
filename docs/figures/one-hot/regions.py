import matplotlib.pyplot as plt
import numpy as np

from linclass import datasets, plot

W, w0 = np.array([[3, 0, 3], [4, 0, 1]]), np.array([-10, 0, -6])
X, labels = datasets.leaves(3)
meeting = np.linalg.solve(W[:, [0, 2]].T, -w0[[0, 2]])

fig, ax = plt.subplots(figsize=(5, 3.9))
plot.scatter_classes(X, labels, ax, legend=False)
ax.set(xlim=(-1, 5.8), ylim=(-1, 4.3), xlabel="garlic smell x₁", ylabel="leaf flatness x₂")
plot.regions(W, w0, ax)
for border in np.array([[-4, 3], [9, 0], [3, -9]]):
    ax.plot(*np.transpose([meeting, meeting + border]), color="black", linewidth=1.5)
    ax.plot(*np.transpose([meeting, meeting - border]), color="gray", linewidth=1, linestyle=":")
ax.text(-0.55, 3.05, "a₁ = a₂")
ax.text(5.7, 1.45, "a₁ = a₃", ha="right")
ax.text(2.15, -0.8, "a₂ = a₃", ha="right")
ax.text(5.6, 3.8, "chive", color="C0", ha="right")
ax.text(-0.8, -0.8, "daffodil", color="C1")
ax.text(5.6, -0.8, "onion", color="C2", ha="right")
plt.show()
