import numpy as np

from linclass import SoftmaxRegression, datasets


def young_leaves(n, seed):  # n chives and n daffodils
    return datasets.blobs([[1.5, 2.0], [0.9, 1.2]], n, np.sqrt(0.2), seed)


models = [SoftmaxRegression().fit(*young_leaves(5, seed)) for seed in range(30)]
test = young_leaves(2000, seed=30)

claimed, delivered = [], []
for seed in range(100, 130):
    validation = young_leaves(20, seed)
    scores = [model.score(*validation) for model in models]
    claimed.append(max(scores))
    delivered.append(models[np.argmax(scores)].score(*test))

print(f"winners, on validation: {np.mean(claimed):.0%}")
print(f"winners, on new leaves: {np.mean(delivered):.0%}")
