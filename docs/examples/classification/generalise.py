import numpy as np

from linclass import accuracy, datasets

X, labels = datasets.leaves()
seen, new = range(0, 40, 2), range(1, 40, 2)
total = X[:, 0] + X[:, 1]


def grade(threshold, rows):
    predicted = np.where(total[rows] >= threshold, "chive", "daffodil")
    return accuracy(labels[rows], predicted)


best = max([2, 3, 4, 5, 6], key=lambda threshold: grade(threshold, seen))
print("seen leaves:", grade(best, seen))
print("new leaves:", grade(best, new))
