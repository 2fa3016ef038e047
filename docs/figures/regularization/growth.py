from itertools import islice

import matplotlib.pyplot as plt
import numpy as np

from linclass import Objective, datasets, gradient_descent, one_hot

X, labels = datasets.leaves()
steps = np.unique(np.geomspace(1, 2000, 80).round().astype(int))

fig, ax = plt.subplots(figsize=(5, 3.2))
for l2, colour in [(0, "C3"), (0.1, "C4"), (1, "black")]:
    E = Objective(X - X.mean(axis=0), one_hot(labels), l2)
    path = np.array(list(islice(gradient_descent(E.gradient, np.zeros((3, 2)), 0.03), 2001)))
    lengths = np.linalg.norm(path[steps, 1:], axis=(1, 2))
    ax.plot(steps, lengths, color=colour)
    ax.text(2300, lengths[-1], f"λ = {l2}", color=colour, va="center")
ax.set(xscale="log", xlim=(1, 9000), ylim=(0, 8), xlabel="step (log scale)")
ax.set(ylabel="size of the weights ‖W‖")
ax.set_xticks([1, 10, 100, 1000], ["1", "10", "100", "1,000"])
ax.minorticks_off()
plt.show()
