import numpy as np

from linclass import numerical_gradient

x, y = np.array([2, -1]), np.array([0.5, 0.3, 0.2])


def loss(W):
    a = W.T @ [1, *x]
    return np.log(np.exp(a).sum()) - a[2]


gradient = numerical_gradient(loss, [np.log(y), np.zeros(3), np.zeros(3)])
assert np.allclose(gradient, [[0.5, 0.3, -0.8], [1, 0.6, -1.6], [-0.5, -0.3, 0.8]])
