import numpy as np

from linclass import Objective, softmax

x = np.array([1, 1, 2])
E = Objective([[1, 2]], [[0, 1, 0]])

W = -0.1 * E.gradient(np.zeros((3, 3)))
assert np.allclose(x @ W, [-0.2, 0.4, -0.2])
assert np.allclose(30 * W, [[-1, 2, -1], [-1, 2, -1], [-2, 4, -2]])
assert E.loss(W) < np.log(3)
print(softmax(x @ W), np.log(3), E.loss(W))

# The step that the lesson works by hand.
W = np.array([[-10, 0, -6], [3, 0, 3], [4, 0, 1]])
after = W - 0.1 * E.gradient(W)
assert np.allclose(x @ after, x @ W - 0.6 * E.gradient(W)[0])
print(softmax(x @ W), E.loss(W), E.gradient(W), after)
print(x @ after, softmax(x @ after), E.loss(after))
