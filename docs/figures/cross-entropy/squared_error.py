import matplotlib.pyplot as plt
import numpy as np

from linclass import log_softmax, softmax

lead = np.linspace(-6, 6, 121)
A = np.column_stack([lead, np.zeros_like(lead)])

fig, ax = plt.subplots(figsize=(5, 3.2))
ax.axvspan(-6, 0, color="gray", alpha=0.1, linewidth=0)
ax.plot(lead, -log_softmax(A)[:, 0], color="black", linewidth=2)
ax.plot(lead, ((softmax(A) - [1, 0]) ** 2).sum(axis=1), color="C4", linewidth=2, linestyle="--")
ax.text(-3.6, 4, "cross-entropy")
ax.text(-5.8, 1.3, "squared error", color="C4")
ax.text(-0.2, 5.7, "wrong", color="gray", ha="right")
ax.text(0.2, 5.7, "right", color="gray")
ax.set(xlim=(-6, 6), ylim=(-0.1, 6.3), ylabel="loss")
ax.set(xlabel="true class's logit minus the other logit")
plt.show()
