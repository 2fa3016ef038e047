import matplotlib.pyplot as plt
import numpy as np

from linclass import softmax

W, w0 = np.array([[3, 0, 3], [4, 0, 1]]), np.array([-10, 0, -6])
X = np.array([[1, 2], [4, 2], [3, 0], [0, 1]])
errors = softmax(X @ W + w0) - np.eye(3)[[1, 0, 2, 1]]
HEIGHT = 0.6

fig, ax = plt.subplots(figsize=(5, 3.5))


def matrix(values, left, top, width, digits, marked):
    for (row, column), value in np.ndenumerate(values):
        x, y = left + column * width, top + row * HEIGHT
        colour, alpha = ("C4", 0.35) if marked(row, column) else ("gray", 0.1)
        size = width - 0.05, HEIGHT - 0.05
        ax.add_patch(plt.Rectangle((x, y), *size, color=colour, alpha=alpha, linewidth=0))
        label = f"{value:.{digits}f}".replace("-", "−")
        ax.text(x + size[0] / 2, y + size[1] / 2, label, ha="center", va="center")


matrix(errors, 3, 0, 1.1, 3, lambda n, k: k == 0)
matrix(X.T, 0, 2.75, 0.68, 0, lambda d, n: d == 0)
matrix(X.T @ errors, 3, 2.75, 1.1, 3, lambda d, k: d == k == 0)
ax.text(4.62, -0.15, "Y − T: a row for each leaf", ha="center")
ax.text(1.33, 2.6, "Xᵀ: a column for each leaf", ha="center")
ax.text(4.62, 4.25, "the gradient, Xᵀ(Y − T)", ha="center")
ax.text(2.85, 0.28, "chive errors →", color="C4", ha="right", va="center")
ax.text(-0.1, 3.03, "smell", color="C4", ha="right", va="center")
ax.set(xlim=(-0.9, 6.3), ylim=(4.45, -0.55))
ax.axis("off")
plt.show()
