import numpy as np

from linclass import Objective, datasets, one_hot, with_bias

X, labels = datasets.two_blobs()
E = Objective(X, one_hot(labels))
L = np.linalg.norm(with_bias(X), 2) ** 2 / 2
print(f"L = {L:.0f}, so 2/L = {2 / L:.5f}")

trials = np.random.default_rng(0).normal(size=(200, 3, 2))
eigenvalues = np.array([np.linalg.eigvalsh(E.hessian(W)) for W in trials])
print("never negative:", eigenvalues.min() > -1e-6)
print(f"largest at 200 random weights: {eigenvalues.max():.0f}")

at_zero = np.linalg.eigvalsh(E.hessian(np.zeros((3, 2))))
print(f"largest at zero weights:       {at_zero.max():.0f}")
