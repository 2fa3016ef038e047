import numpy as np

from linclass import softmax

np.seterr(all="ignore")  # skip numpy's warnings, and look at the results


def loss(a, t):
    return -np.sum(t * np.log(softmax(a)))


t = np.array([0, 1, 0])
for a in np.array([[1, 0, -1], [800, 0, 100], [0, 800, 0]]):
    print(a, "->", round(loss(a, t), 3))
