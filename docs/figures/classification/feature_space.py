import matplotlib.pyplot as plt

from linclass import datasets, plot

X, labels = datasets.leaves()

fig, ax = plt.subplots(figsize=(5, 4))
plot.scatter_classes(X, labels, ax, legend=False)
pointer = {"arrowstyle": "-", "color": "gray", "shrinkB": 5}
ax.annotate("the obvious chive\n(4, 2)", (4, 2), (4.1, 0.9), ha="center", arrowprops=pointer)
ax.annotate("the doubtful leaf\n(1, 2)", (1, 2), (0.15, 2.5), arrowprops=pointer)
ax.text(2.25, 3.6, "chives", color="C0", fontweight="bold")
ax.text(1.6, 0.4, "daffodils", color="C1", fontweight="bold")
ax.set(xlim=(0, 5), ylim=(0, 4.1), aspect="equal", yticks=range(5))
ax.set(xlabel="garlic smell x₁", ylabel="leaf flatness x₂")
plt.show()
