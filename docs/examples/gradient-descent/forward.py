import numpy as np

from linclass import cross_entropy, datasets, one_hot, softmax, with_bias

X, labels = datasets.two_blobs()
X, T = with_bias(X), one_hot(labels)  # (80, 3) and (80, 2)
W = np.random.default_rng(0).normal(size=(3, 2))  # the biases are row 0

A = X @ W
Y = softmax(A)

for n in [0, 1, 78, 79]:
    print(f"row {n:2}: y = {Y[n].round(3)}  t = {T[n]}")
print(f"E with random weights: {cross_entropy(A, T):.2f}")
print(f"E with zero weights:   {cross_entropy(0 * A, T):.2f}")
print(f"80 ln 2:               {80 * np.log(2):.2f}")
