import matplotlib.pyplot as plt
import numpy as np

from linclass import datasets

X, labels = datasets.leaves()
rng = np.random.default_rng(3)
age = np.linspace(4, 28, 16)
length = 1.2 * age + rng.normal(0, 2.2, len(age))

fig, (left, right) = plt.subplots(1, 2, figsize=(5, 2.7))
left.plot(*X[labels == "chive"].T, "o", color="C0", markersize=3.5)
left.plot(*X[labels == "daffodil"].T, "^", color="C1", markersize=3.5)
left.plot([0, 4], [4, 0], color="black")
left.set(title="classification:\nwhich plant?", xlabel="smell", ylabel="flatness")
right.plot(age, length, "o", color="C4", markersize=3.5)
right.plot([2, 30], np.polyval(np.polyfit(age, length, 1), [2, 30]), color="black")
right.set(title="regression:\nhow long?", xlabel="age of the leaf", ylabel="length")
for ax in (left, right):
    ax.set(xticks=[], yticks=[])
plt.show()
