import numpy as np

from linclass import datasets

X, labels = datasets.leaves()
w, w0 = np.array([3, 4]), -10

scores = X @ w + w0
predicted = np.where(scores >= 0, "chive", "daffodil")
wrong = predicted != labels

print("shapes:", X.shape, "@", w.shape, "->", scores.shape)
print("mistakes:", wrong.sum(), "of", len(X))
for x, label, score in zip(X[wrong], labels[wrong], scores[wrong], strict=True):
    print(f"{label} at {x} scores {score:.1f}")
