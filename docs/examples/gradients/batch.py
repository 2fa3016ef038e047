import numpy as np

from linclass import softmax

W, w0 = np.array([[3, 0, 3], [4, 0, 1]]), np.array([-10, 0, -6])
X = np.array([[1, 2], [4, 2], [3, 0], [0, 1]])
T = np.array([[0, 1, 0], [1, 0, 0], [0, 0, 1], [0, 1, 0]])

errors = softmax(X @ W + w0) - T  # (N, K)
print("weights:", (X.T @ errors).round(3), sep="\n")  # (D, K)
print("biases:", errors.sum(axis=0).round(3), sep="\n")  # (K,)

shares = [np.outer(X[n], errors[n]) for n in range(len(X))]
print("the doubtful leaf's share:", shares[0].round(3), sep="\n")
print("the shares add up:", np.allclose(sum(shares), X.T @ errors))
