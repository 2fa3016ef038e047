import numpy as np

from linclass import cross_entropy, datasets, one_hot, softmax, with_bias

X, labels = datasets.two_blobs()
X, T = with_bias(X), one_hot(labels)
W = np.random.default_rng(0).normal(size=(3, 2))
print("row sums of W:", W.sum(axis=1).round(3))

for step in range(1, 401):
    Y = softmax(X @ W)
    W = W - 0.003 * X.T @ (Y - T)
    if step in [1, 2, 3, 100, 200, 400]:
        print(f"step {step:3}: E = {cross_entropy(X @ W, T):6.2f}")

print("row sums of W:", W.sum(axis=1).round(3))
Y = softmax(X @ W)
for n in [0, 1, 78, 79]:
    print(f"row {n:2}: y = {Y[n].round(2)}  t = {T[n]}")
