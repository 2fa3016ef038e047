import numpy as np

A = np.array([[1, 0, -1], [10, 0, 8], [-1, 0, 3], [-6, 0, -5]])  # (N, K)

positive = np.exp(A)
totals = positive.sum(axis=1, keepdims=True)  # (N, 1): one for each leaf
Y = positive / totals

print("first leaf:", positive[0].round(3), "total", totals[0].round(3))
print(Y.round(3))
print("row sums:", Y.sum(axis=1).round(6))
