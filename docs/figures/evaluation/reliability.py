import matplotlib.pyplot as plt
import numpy as np

from linclass import sigmoid

means = np.array([[1.5, 2.0], [0.9, 1.2]])
labels = np.repeat([0, 1], 10_000)
X = np.random.default_rng(0).normal(means[labels], np.sqrt(0.2))
f = X @ [3, 4] - 10

fig, ax = plt.subplots(figsize=(4.4, 4))
ax.plot([0, 1], [0, 1], color="gray", lw=1, ls=":")
for scale, style, colour in [(1, "-o", "C4"), (4, "--s", "C3")]:
    p = sigmoid(scale * f)
    bins = np.digitize(p, np.arange(1, 10) / 10)
    said = [p[bins == b].mean() for b in range(10)]
    found = [np.mean(labels[bins == b] == 0) for b in range(10)]
    ax.plot(said, found, style, color=colour, ms=5)
ax.text(0.72, 0.82, "our weights", color="C4", ha="right")
ax.text(1, 0.38, "four times\nour weights", color="C3", ha="right")
ax.set(xlabel="predicted probability of a chive", ylabel="share that really are chives")
ax.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02), aspect="equal")
plt.show()
