import numpy as np

from linclass import cross_entropy, datasets, one_hot

X, labels = datasets.leaves()
T = one_hot(labels)
chive_score = X @ [3, 4] - 13
A = np.column_stack([chive_score, np.zeros(40)])  # the daffodil scores 0

for c in [1, 2, 4, 8]:
    right = np.sum((c * A).argmax(axis=1) == T.argmax(axis=1))
    print(f"c = {c}: {right} of 40 right, E = {cross_entropy(c * A, T):.5f}")
