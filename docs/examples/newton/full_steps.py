import numpy as np

from linclass import Objective, datasets, one_hot

X, labels = datasets.two_blobs()
E = Objective(X, one_hot(labels))


def full_step(W):
    step = np.linalg.lstsq(E.hessian(W), -E.gradient(W).ravel())[0]
    return W + step.reshape(W.shape)


W = np.zeros((3, 2))
for step in range(8):
    print(f"from zero, step {step}: E = {E.loss(W):.4f}")
    W = full_step(W)

W = 2 * np.random.default_rng(0).normal(size=(3, 2))
for step in range(3):
    print(f"from afar, step {step}: E = {E.loss(W):,.0f}")
    W = full_step(W)
