import numpy as np

X = np.array([[4, 2], [1, 2], [1.5, 4], [2.5, 0.5], [0.5, 1]])
is_chive = np.array([True, False, True, False, False])

by_smell = X[:, 0] >= 2
assert by_smell.tolist() == [True, False, False, True, False]
assert np.flatnonzero(by_smell & ~is_chive).tolist() == [3]
assert np.flatnonzero(~by_smell & is_chive).tolist() == [2]
assert np.array_equal(X.sum(axis=1) >= 4, is_chive)
print(np.mean(by_smell == is_chive), X.sum(axis=1))
