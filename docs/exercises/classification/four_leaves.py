import numpy as np

X = np.array([[2, 4], [4, 2], [1, 3], [3, 1]])
is_chive = np.array([True, True, False, False])

for feature in X.T:
    for threshold in range(6):
        assert not np.array_equal(feature >= threshold, is_chive)
        assert not np.array_equal(feature < threshold, is_chive)
assert X.sum(axis=1).tolist() == [6, 6, 4, 4]
assert np.array_equal(X.sum(axis=1) >= 5, is_chive)
