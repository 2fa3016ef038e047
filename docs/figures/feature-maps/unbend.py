import matplotlib.pyplot as plt
import numpy as np

from linclass import datasets

X, labels = datasets.rings(std=0.12)

fig, (before, after) = plt.subplots(1, 2, figsize=(5.2, 2.9))
for k, marker in enumerate("o^"):
    before.scatter(*X[labels == k].T, c=f"C{k}", marker=marker, s=14, lw=0)
    after.scatter(*X[labels == k].T ** 2, c=f"C{k}", marker=marker, s=14, lw=0)
before.add_patch(plt.Circle((0, 0), np.sqrt(2.3), fill=False, color="black"))
after.plot([0, 2.3], [2.3, 0], color="black", lw=1)
before.set(xlabel="x₁", ylabel="x₂", xlim=(-2.5, 2.5), ylim=(-2.5, 2.5), aspect="equal")
before.set(title="as measured", xticks=[-2, 0, 2], yticks=[-2, 0, 2])
after.set(xlabel="x₁²", ylabel="x₂²", xlim=(-0.2, 5.4), ylim=(-0.2, 5.4), aspect="equal")
after.set(title="squared", xticks=[0, 2, 4], yticks=[0, 2, 4])
plt.show()
