import numpy as np

x = np.array([1, 2])
means = np.array([[1.5, 2.0], [0.9, 1.2]])
joint = np.array([0.1, 0.9]) * np.exp(-np.sum((x - means) ** 2, axis=1) / 0.4)
posterior = joint[0] / joint.sum()

bias = -10 - np.log(9)
score = x @ [3, 4] + bias
assert np.isclose(posterior, 1 / (1 + np.exp(-score)))
print(f"{np.log(9):.3f} {bias:.3f} {score:.3f} {posterior:.3f}")
