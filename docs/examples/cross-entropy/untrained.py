import numpy as np

from linclass import cross_entropy, datasets, one_hot

X, labels = datasets.leaves(3)
T = one_hot(labels)
random = np.random.default_rng(0).normal(size=(2, 3))
scores = {
    "zero weights": X @ np.zeros((2, 3)),
    "small random": X @ (0.01 * random),
    "large random": X @ (10 * random),
    "our weights": X @ [[3, 0, 3], [4, 0, 1]] + [-10, 0, -6],
}

print(f"ln 2 = {np.log(2):.3f}, ln 3 = {np.log(3):.3f}")
for name, A in scores.items():
    E = cross_entropy(A, T)
    print(f"{name:12}  sum {E:7.2f}  mean {E / len(X):6.3f}")
