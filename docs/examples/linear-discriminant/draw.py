import matplotlib.pyplot as plt

from linclass import Hyperplane, datasets, plot

X, labels = datasets.leaves()

plot.scatter_classes(X, labels)
plot.boundary(Hyperplane([3, 4], -10))
plot.boundary(Hyperplane([1, 0], -2), linestyle="--")
plt.show()
