import numpy as np

W, w0 = np.array([[3, 0, 3], [4, 0, 1]]), np.array([-10, 0, -6])
a = W.T @ [2, 1] + w0
assert a.tolist() == [0, 0, 1]
assert a.argmax() == 2
