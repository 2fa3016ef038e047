import numpy as np


def loss(a, t):
    a = a - a.max()  # a shift changes no probability, and so no loss
    return np.log(np.exp(a).sum()) - t @ a


t = np.array([0, 1, 0])
for a in np.array([[1, 0, -1], [800, 0, 100], [0, 800, 0]]):
    print(a, "->", round(loss(a, t), 3))
