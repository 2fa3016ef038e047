import matplotlib.pyplot as plt
import numpy as np

W, w0 = np.array([[3, 0, 3], [4, 0, 1]]), np.array([-10, 0, -6])
start, end = np.array([0, 0]), np.array([5, 2])
fraction = np.linspace(0, 1, 401)
A = (start + fraction[:, None] * (end - start)) @ W + w0
winner = A.argmax(axis=1)

fig, ax = plt.subplots(figsize=(5, 3.3))
for k, name in enumerate(["chive", "daffodil", "onion"]):
    ax.plot(fraction, A[:, k], color=f"C{k}", linewidth=1, linestyle="--")
    ax.plot(fraction[winner == k], A[winner == k, k], color=f"C{k}", linewidth=3.5)
    left, right = fraction[winner == k][[0, -1]]
    ax.axvspan(left, right, color=f"C{k}", alpha=0.12, linewidth=0)
    ax.text((left + right) / 2, 14, name, color=f"C{k}", ha="center")
ax.set(xlim=(0, 1), ylim=(-11, 17), xlabel="position along the walk", ylabel="score")
ax.set_xticks([0, 0.5, 1], ["(0, 0)", "halfway", "(5, 2)"])
plt.show()
