import numpy as np

rng = np.random.default_rng(0)
first = rng.normal(2.5, 1.8, size=(40, 2))
second = rng.normal(7.5, 1.8, size=(40, 2))

X = np.vstack([first, second])  # one array on top of the other
labels = np.repeat([0, 1], 40)
T = np.eye(2)[labels]  # label 0 picks the row (1, 0), label 1 picks (0, 1)

print("X", X.shape, " T", T.shape)
for n in [0, 1, 78, 79]:
    print(f"row {n:2}: x = {X[n].round(2)}  t = {T[n]}")
