import numpy as np
import sympy as sp

from linclass import Objective, datasets, one_hot, with_bias

u, w, c = sp.symbols("u w c", positive=True)
loss = 4 * sp.log(1 + sp.exp(w)) - 3 * w
rescaled = loss.subs(w, c * u)
step_u = -rescaled.diff(u) / rescaled.diff(u, 2)
assert sp.simplify(c * step_u + (loss.diff(w) / loss.diff(w, 2)).subs(w, c * u)) == 0
assert sp.simplify(c * rescaled.diff(u) - c**2 * loss.diff(w).subs(w, c * u)) == 0

X, labels = datasets.two_blobs()
scores = []
for points in (X, (X - 5) * [10, 1]):
    E, W = Objective(points, one_hot(labels)), np.zeros((3, 2))
    step = np.linalg.lstsq(E.hessian(W), -E.gradient(W).ravel(), rcond=1e-10)[0]
    scores.append(with_bias(points) @ step.reshape(3, 2))
assert np.allclose(*scores)
