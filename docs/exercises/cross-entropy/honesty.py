import numpy as np

t = np.array([0.5, 0.3, 0.2])
honest = -t @ np.log(t)
Y = np.random.default_rng(0).dirichlet(np.ones(3), 10_000)
assert np.all(np.log(Y / t) <= Y / t - 1)
assert np.all(-np.log(Y) @ t > honest)
print(round(honest, 3), round(-t @ np.log([0.9, 0.05, 0.05]), 3))
