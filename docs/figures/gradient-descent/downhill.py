import matplotlib.pyplot as plt
import numpy as np

rate = 0.35
w = np.linspace(-3.3, 3.3, 200)

fig, ax = plt.subplots(figsize=(5, 3))
ax.plot(w, w**2 / 2, color="gray")
for start, colour in [(-3, "C3"), (2.6, "C4")]:
    path = start * (1 - rate) ** np.arange(5)
    points = np.column_stack([path, path**2 / 2])
    arrow = {"arrowstyle": "-|>", "color": colour, "linewidth": 1.5}
    for n in range(4):
        ax.annotate("", points[n + 1], points[n], arrowprops=arrow)
    ax.plot(*points.T, "o", color=colour, markersize=5)
ax.text(-2.5, 4.1, "negative slope:\nstep right", color="C3")
ax.text(2.2, 3.1, "positive slope:\nstep left", color="C4", ha="right")
ax.set(xlabel="one weight w", ylabel="loss E", xticks=[], yticks=[], ylim=(-0.5, 5.6))
plt.show()
