import numpy as np

from linclass import accuracy, datasets

X, labels = datasets.leaves()

smell = X[:, 0]  # every row, first column
predicted = np.where(smell >= 2, "chive", "daffodil")
wrong = predicted != labels

print("accuracy:", accuracy(labels, predicted))
print("got wrong:", X[wrong], labels[wrong])
