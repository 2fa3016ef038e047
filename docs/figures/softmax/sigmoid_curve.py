import matplotlib.pyplot as plt
import numpy as np

from linclass import sigmoid

gap = np.linspace(-6, 6, 121)

fig, ax = plt.subplots(figsize=(5, 3))
ax.axhline(0.5, color="gray", linewidth=0.8, linestyle=":")
ax.axvline(0, color="gray", linewidth=0.8, linestyle=":")
ax.plot(gap, sigmoid(gap), color="C0", linewidth=2)
ax.plot(gap, sigmoid(-gap), color="C1", linewidth=2, linestyle="--")
ax.plot(1, sigmoid(1), "o", color="black")
ax.text(1.35, 0.72, f"doubtful leaf: {sigmoid(1):.3f}", va="top")
ax.text(5.9, 0.88, "chive y₁", color="C0", ha="right")
ax.text(5.9, 0.08, "daffodil y₂", color="C1", ha="right")
ax.set(xlim=(-6, 6), yticks=[0, 0.5, 1])
ax.set(xlabel="difference of the logits, a₁ − a₂", ylabel="probability")
plt.show()
