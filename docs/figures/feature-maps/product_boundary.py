import matplotlib.pyplot as plt
import numpy as np

low, high = -0.4, 1.4
fig, ax = plt.subplots(figsize=(4.2, 3.8))
# The boundary x1 + x2 - 3 x1 x2 = 1/2 has a branch on each side of x1 = 1/3.
left, right = np.linspace(low, 1 / 3 - 1e-6, 120), np.linspace(1 / 3 + 1e-6, high, 200)
for x1, near, far in [(left, low, high), (right, high, low)]:
    x2 = np.clip((0.5 - x1) / (1 - 3 * x1), low - 0.1, high + 0.1)
    ax.fill_between(x1, x2, far, color="C0", alpha=0.13, lw=0)
    ax.fill_between(x1, x2, near, color="C1", alpha=0.13, lw=0)
    ax.plot(x1, x2, color="black", lw=1.2)
ax.plot([0, 1], [1, 0], "o", color="C0", ms=12)
ax.plot([0, 1], [0, 1], "^", color="C1", ms=12)
for x1, x2 in [(0, 0), (0, 1), (1, 0), (1, 1)]:
    f = 2 * x1 + 2 * x2 - 6 * x1 * x2 - 1
    ax.text(x1, 1.36 * x2 - 0.18, f"f = {f}".replace("-", "−"), ha="center", va="center")
ax.set(xlim=(low, high), ylim=(low, high), xticks=[0, 1], yticks=[0, 1], aspect="equal")
ax.set(xlabel="x₁", ylabel="x₂")
plt.show()
