import numpy as np

from linclass import Objective, cross_entropy, softmax

W = np.array([[-10, 0, -6], [3, 0, 3], [4, 0, 1]])
plain, penalised = (Objective([[1, 2]], [[0, 1, 0]], l2) for l2 in (0, 1))
assert np.isclose(penalised.loss(W) - plain.loss(W), 17.5)
after = W - 0.1 * penalised.gradient(W)
assert np.allclose(after[:, 0], W[:, 0] * [1, 0.9, 0.9] - 0.1 * plain.gradient(W)[:, 0])
print(0.9 * W[1:, 0])
print(plain.loss(W), penalised.loss(W), plain.gradient(W)[:, 0], after[:, 0])

# The scaling that the lesson works by hand.
a, t = np.array([-2, 0]), [0, 1]
slope = (cross_entropy(1.0001 * a, t) - cross_entropy(0.9999 * a, t)) / 0.0002
assert np.isclose(slope, softmax(a) @ a)
print(softmax(a), cross_entropy(a, t), softmax(2 * a), cross_entropy(2 * a, t), slope)
