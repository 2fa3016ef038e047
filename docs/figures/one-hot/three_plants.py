import matplotlib.pyplot as plt
import numpy as np

from linclass import datasets, plot

X, labels = datasets.leaves(3)
x1 = np.array([0, 5])

fig, ax = plt.subplots(figsize=(5, 3.8))
plot.scatter_classes(X, labels, ax, legend=False)
ax.plot(x1, (10 - 3 * x1) / 4, color="gray", linestyle="--", linewidth=1.2)
ax.text(4.3, 3.7, "chive", color="C0")
ax.text(0.1, 0.0, "daffodil", color="C1", va="top")
ax.text(4.3, 0.0, "onion", color="C2", va="top")
ax.text(0.1, 2.6, "the two-class line", color="gray")
ax.set(xlim=(0, 5.1), ylim=(-0.4, 4.3), xlabel="garlic smell x₁", ylabel="leaf flatness x₂")
plt.show()
