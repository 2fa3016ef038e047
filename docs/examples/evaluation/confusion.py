import numpy as np

from linclass import confusion_matrix

means = np.array([[1.5, 2.0], [0.9, 1.2]])
labels = np.repeat([0, 1], 1000)  # 0 is a chive, 1 a daffodil
X = np.random.default_rng(0).normal(means[labels], np.sqrt(0.2))
predicted = np.where(X @ [3, 4] - 10 >= 0, 0, 1)

C = confusion_matrix(labels, predicted)
print(C)
print(f"accuracy:        {np.trace(C) / C.sum():.1%}")
print(f"chive recall:    {C[0, 0] / C[0, :].sum():.1%}")
print(f"chive precision: {C[0, 0] / C[:, 0].sum():.1%}")
