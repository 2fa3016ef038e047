import matplotlib.pyplot as plt
import numpy as np

x1 = np.array([0, 4.2])


def draw(ax, w1, w2, w0, label, place):
    ours = (w1, w2, w0) == (3, 4, -10)
    colour = "black" if ours else "C4"
    ax.plot(x1, -(w1 * x1 + w0) / w2, color=colour, linewidth=2 if ours else 1.4)
    angle = np.degrees(np.arctan(-w1 / w2))
    ax.text(*place, label, color=colour, ha="center", rotation=angle, rotation_mode="anchor")


fig, (left, right) = plt.subplots(1, 2, figsize=(5, 2.9), sharey=True)
for w0, x, y in [(-5, 0.85, 0.78), (-10, 1.5, 1.54), (-15, 2.1, 2.34)]:
    draw(left, 3, 4, w0, f"w₀ = −{-w0}", (x, y))
for w1, x, y in [(8, 1.02, 0.76), (3, 2.3, 0.94), (0.5, 2.9, 2.28)]:
    draw(right, w1, 4, -10, f"w₁ = {w1}", (x, y))
left.set(title="w₀ shifts the line", ylabel="x₂")
right.set(title="w₁ turns it")
for ax in (left, right):
    ax.set(xlim=(0, 4.2), ylim=(0, 4.2), aspect="equal", xlabel="x₁")
    ax.set(xticks=range(5), yticks=range(5))
plt.show()
