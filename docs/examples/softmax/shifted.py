import numpy as np


def softmax(a):
    positive = np.exp(a - a.max())
    return positive / positive.sum()


for shift in [0, 1000, -1000]:
    a = np.array([1, 0, -1]) + shift
    print(a, "->", softmax(a).round(3))
