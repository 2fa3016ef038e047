import numpy as np

from linclass import SoftmaxRegression

rng = np.random.default_rng(0)
means = np.array([[1.5, 2.0], [0.9, 1.2]])  # chive, daffodil
labels = rng.integers(2, size=2040)
X = rng.normal(means[labels], np.sqrt(0.2))
padded = np.hstack([X, rng.normal(size=(2040, 30))])
train, test = slice(0, 40), slice(40, None)

for name, features in [("2 real features", X), ("plus 30 of noise", padded)]:
    model = SoftmaxRegression(l2=0.1).fit(features[train], labels[train])
    seen = model.score(features[train], labels[train])
    unseen = model.score(features[test], labels[test])
    print(f"{name:16}  training {seen:.1%}, test {unseen:.1%}")
