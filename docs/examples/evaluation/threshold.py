import numpy as np

from linclass import confusion_matrix, sigmoid

means = np.array([[1.5, 2.0], [0.9, 1.2]])
labels = np.repeat([0, 1], 1000)
X = np.random.default_rng(0).normal(means[labels], np.sqrt(0.2))
p = sigmoid(X @ [3, 4] - 10)
costs = np.array([[0, 1], [19, 0]])  # laid out like the confusion matrix

print("threshold accuracy wasted poisoned cost")
for threshold in [0.5, 0.8, 0.95, 0.99]:
    C = confusion_matrix(labels, np.where(p >= threshold, 0, 1))
    accuracy, cost = np.trace(C) / C.sum(), np.sum(costs * C)
    print(f"{threshold:9} {accuracy:8.1%} {C[0, 1]:6} {C[1, 0]:8} {cost:4}")
