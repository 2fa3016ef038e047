from itertools import islice

import matplotlib.pyplot as plt
import numpy as np

from linclass import Objective, datasets, gradient_descent, one_hot, plot, softmax

X, labels = datasets.blobs([(2.5, 2.5), (7.5, 7.5), (0, 10)], n=40, std=1.8)
E = Objective(X, one_hot(labels))
start = np.random.default_rng(0).normal(size=(3, 3))
*_, W = islice(gradient_descent(E.gradient, start, rate=0.003), 401)

Y = softmax(X @ W[1:] + W[0])
print("right:", np.sum(Y.argmax(axis=1) == labels), "of 120")
for y in Y[Y.max(axis=1) < 0.5]:
    print(y.round(3), "rounded:", y.round(), "argmax: class", y.argmax() + 1)

names = np.array(["class 1", "class 2", "class 3"])
ax = plot.scatter_classes(X, names[labels])
plot.regions(W[1:], W[0], ax)
ax.set_aspect("equal")
plt.show()
