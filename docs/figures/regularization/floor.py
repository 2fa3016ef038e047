import matplotlib.pyplot as plt
import numpy as np

from linclass import Objective, datasets, one_hot

X, labels = datasets.leaves()
W = np.outer([-13, 3, 4], [0.5, -0.5])
scales = np.linspace(0.08, 2, 200)
loss = np.array([Objective(X, one_hot(labels)).loss(c * W) for c in scales])
penalty = np.sum(W[1:] ** 2) * scales**2 / 2
total = loss + penalty
best = total.argmin()

fig, ax = plt.subplots()
ax.plot(scales, loss, color="C3")
ax.plot(scales, penalty, color="C4")
ax.plot(scales, total, color="black", linewidth=2.2)
ax.plot(scales[best], total[best], "o", color="black")
ax.text(scales[best], total[best] + 1.3, "their sum", ha="center")
ax.text(2, loss[-1] + 0.7, "cross-entropy", color="C3", ha="right")
ax.text(1.25, 8.3, "penalty", color="C4")
ax.set(xlabel="scale c", ylabel="loss", xlim=(0, 2), ylim=(0, 16))
plt.show()
