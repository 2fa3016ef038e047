import numpy as np

classes = np.array(["chive", "daffodil", "onion"])
W = np.array([[3, 0, 3], [4, 0, 1]])  # (D, K): a column for each class
w0 = np.array([-10, 0, -6])  # (K,)
x = np.array([1, 2])  # (D,): the doubtful leaf

a = W.T @ x + w0
print("scores:", a)
print("position of the largest:", a.argmax())
print("prediction:", classes[a.argmax()])
