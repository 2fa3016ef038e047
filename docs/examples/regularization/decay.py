import numpy as np

from linclass import datasets, one_hot, softmax, with_bias

X, labels = datasets.leaves()
X, T = with_bias(X - X.mean(axis=0)), one_hot(labels)
W, l2 = np.zeros((3, 2)), 1.0

print("step  size of W  P(daffodil) for the doubtful leaf")
for step in range(1, 2001):
    gradient = X.T @ (softmax(X @ W) - T)
    gradient[1:] += l2 * W[1:]  # every row but the biases
    W = W - 0.03 * gradient
    if step in [2, 20, 200, 2000]:
        size = np.linalg.norm(W[1:])
        print(f"{step:4}  {size:9.2f}  {softmax(X[20] @ W)[1]:.3f}")
