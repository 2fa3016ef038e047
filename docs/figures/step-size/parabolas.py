import matplotlib.pyplot as plt
import numpy as np

cases = [(0.4, "creeps"), (1, "lands"), (1.7, "swings in"), (2.15, "swings out")]
w = np.linspace(-1.7, 1.7, 100)

fig, axes = plt.subplots(2, 2, figsize=(5, 4), sharex=True, sharey=True)
for ax, (product, name) in zip(axes.flat, cases, strict=True):
    path = (1 - product) ** np.arange(2 if product == 1 else 4)
    points = np.column_stack([path, path**2 / 2])
    colour = "C3" if product > 2 else "C4"
    ax.plot(w, w**2 / 2, color="gray", linewidth=1)
    ax.plot(*points.T, "o", color=colour, markersize=4)
    for n in range(len(path) - 1):
        arrow = {"arrowstyle": "-|>", "color": colour}
        ax.annotate("", points[n + 1], points[n], arrowprops=arrow)
    ax.set_title(f"ηL = {product}: {name}", fontsize=11)
    ax.set(xticks=[-1, 0, 1], yticks=[], xlabel="w", ylabel="E")
    ax.label_outer()
plt.show()
