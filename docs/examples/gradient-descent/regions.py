from itertools import islice

import matplotlib.pyplot as plt
import numpy as np

from linclass import Objective, datasets, gradient_descent, one_hot, plot

X, labels = datasets.two_blobs()
E = Objective(X, one_hot(labels))
start = np.random.default_rng(0).normal(size=(3, 2))
*_, W = islice(gradient_descent(E.gradient, start, rate=0.003), 401)

predicted = (X @ W[1:] + W[0]).argmax(axis=1)
print("right:", np.sum(predicted == labels), "of 80")
print("column 1 minus column 2:", (W[:, 0] - W[:, 1]).round(2))

ax = plot.scatter_classes(X, np.array(["class 1", "class 2"])[labels])
plot.regions(W[1:], W[0], ax)
ax.axline((5, 5), slope=-1, color="black", linestyle="--", linewidth=1)
ax.set_aspect("equal")
plt.show()
