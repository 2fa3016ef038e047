import matplotlib.pyplot as plt

classes = ["chive", "daffodil", "onion"]
labels = ["daffodil", "chive", "onion", "daffodil"]

fig, ax = plt.subplots(figsize=(4.6, 2.6))
for k, name in enumerate(classes):
    ax.text(k, -0.7, name, color=f"C{k}", ha="center")
for n, label in enumerate(labels):
    ax.text(-1.35, n, label, ha="right", va="center")
    ax.annotate("", (-0.6, n), (-1.25, n), arrowprops={"arrowstyle": "->", "color": "gray"})
    for k, name in enumerate(classes):
        hot = name == label
        tint = {"color": f"C{k}", "alpha": 0.35} if hot else {"color": "gray", "alpha": 0.1}
        ax.add_patch(plt.Rectangle((k - 0.47, n - 0.44), 0.94, 0.88, linewidth=0, **tint))
        ink = "black" if hot else "gray"
        ax.text(k, n, int(hot), color=ink, ha="center", va="center", fontsize=12)
ax.set(xlim=(-2.3, 2.6), ylim=(3.6, -1.2))
ax.axis("off")
plt.show()
