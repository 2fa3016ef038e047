import numpy as np

from linclass import with_bias

X, t = with_bias([[0], [1], [3], [4]]), [-1, -1, 1, 1]


def run(rate):
    w, mistakes = np.zeros(2), []
    for n in [0, 1, 2, 3] * 20:
        if t[n] * (w @ X[n]) <= 0:
            w = w + rate * t[n] * X[n]
            mistakes.append(n)
    return mistakes, (w / rate).tolist()


assert len(run(1)[0]) > 1
assert run(1 / 64) == run(1) == run(100)
