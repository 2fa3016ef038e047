import numpy as np

from linclass import SoftmaxRegression, polynomial_features

rng = np.random.default_rng(0)
X = rng.uniform(-2, 2, (2080, 2))
labels = np.sum(X**2, axis=1) + rng.normal(0, 0.9, 2080) > 2.2  # a noisy circle

print("degree  features  training  validation")
for degree in [1, 2, 4, 8]:
    Phi = polynomial_features(X, degree)
    model = SoftmaxRegression(l2=0.001).fit(Phi[:80], labels[:80])
    seen = model.score(Phi[:80], labels[:80])
    unseen = model.score(Phi[80:], labels[80:])
    print(f"{degree:6} {Phi.shape[1]:9} {seen:9.0%} {unseen:11.0%}")
