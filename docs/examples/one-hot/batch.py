import numpy as np

classes = np.array(["chive", "daffodil", "onion"])
W = np.array([[3, 0, 3], [4, 0, 1]])
w0 = np.array([-10, 0, -6])
X = np.array([[1, 2], [4, 2], [3, 0], [0, 1]])  # (N, D): a row for each leaf

A = X @ W + w0  # (N, K)
print(A)
print(classes[A.argmax(axis=1)])
