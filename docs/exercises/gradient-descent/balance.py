import numpy as np

from linclass import Objective, datasets, newton, one_hot, softmax

X, labels = datasets.two_blobs()
X, T = X[:60], one_hot(labels[:60])
E = Objective(X, T)
*_, W = newton(E.loss, E.gradient, E.hessian, np.zeros((3, 2)))
Y = softmax(X @ W[1:] + W[0])
assert np.allclose(Y.sum(axis=0), [40, 20])
assert np.allclose(X.T @ Y, X.T @ T)

# The best possible accuracy, which the lesson quotes, by integrating the bell curve.
z = np.linspace(-10, np.hypot(2.5, 2.5) / 1.8, 100_001)
print(z[-1], np.trapezoid(np.exp(-(z**2) / 2), z) / np.sqrt(2 * np.pi))

y = np.array([0.4, 0.35, 0.25])
assert not y.round().any()
