import matplotlib.pyplot as plt
import numpy as np

from linclass import softmax

a = np.array([1, 0, -1])
temperatures = np.geomspace(0.1, 30, 100)
Y = softmax(a / temperatures[:, None])

fig, ax = plt.subplots(figsize=(5, 3.1))
ax.axhline(1 / 3, color="gray", linewidth=0.8, linestyle=":")
ax.axvline(1, color="gray", linewidth=0.8, linestyle=":")
for k, (name, marker) in enumerate([("chive", "o"), ("daffodil", "^"), ("onion", "s")]):
    ax.plot(temperatures, Y[:, k], color=f"C{k}", linewidth=2)
    ax.plot(1, softmax(a)[k], marker, color=f"C{k}")
    ax.text(*[(1.2, 0.67), (0.27, 0.18), (1.5, 0.06)][k], name, color=f"C{k}")
ax.set(xscale="log", xlim=(0.1, 30), xlabel="temperature τ", ylabel="probability")
ax.set_xticks([0.1, 1, 10], ["0.1", "1", "10"])
ax.set_yticks([0, 1 / 3, 2 / 3, 1], ["0", "1/3", "2/3", "1"])
ax.minorticks_off()
plt.show()
