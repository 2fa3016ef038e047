import matplotlib.pyplot as plt
import numpy as np

from linclass import cross_entropy, datasets, one_hot

W = np.array([[3, 0, 3], [4, 0, 1]])
X, labels = datasets.leaves(3)
T = one_hot(labels)
biases = np.linspace(-14, -9.5, 181) + 0.001  # just off the exact ties
scores = [X @ W + [bias, 0, -6] for bias in biases]
mistakes = [np.sum(A.argmax(axis=1) != T.argmax(axis=1)) for A in scores]

fig, (top, bottom) = plt.subplots(2, figsize=(5, 4), sharex=True)
top.step(biases, mistakes, color="C3", linewidth=1.8)
top.set(ylabel="mistakes", ylim=(0, None))
top.yaxis.get_major_locator().set_params(integer=True)
bottom.plot(biases, [cross_entropy(A, T) for A in scores], color="black", linewidth=2)
bottom.set(xlabel="the chive's bias", ylabel="cross-entropy", xlim=(-14, -9.5), ylim=(0, None))
bottom.set_xticks(range(-14, -9))
fig.align_ylabels()
plt.show()
