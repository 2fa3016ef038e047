import matplotlib.pyplot as plt
import numpy as np

fig, ax = plt.subplots(figsize=(5, 4.3))
along = np.linspace(0, 1, 30)


def shape(x, y, colour, tint=0.3):
    """An outlined shape that hides whatever was drawn before it."""
    ax.fill(x, y, facecolor="white")
    ax.fill(x, y, facecolor=(colour, tint), edgecolor=colour, linewidth=1.1)


def blade(root, lean, height, width, colour):
    x = root + lean * (0.25 * along + 0.75 * along**2.6)
    y = 0.55 + height * (along - 0.12 * abs(lean) * along**4)
    normal = np.array([np.gradient(y), -np.gradient(x)])
    half = width * (0.45 + 0.55 * np.sin(2 * along)) * np.sqrt(1 - along**14)
    edge = half * normal / np.linalg.norm(normal, axis=0)
    rib = np.array([x, y])
    shape(*np.hstack([rib + edge, (rib - edge)[:, ::-1]]), colour)


def plant(centre, colour, width, girth):
    for lean, height in [(-1.55, 4.3), (1.6, 4.1), (-0.75, 4.9), (0.85, 4.8), (0.1, 5.1)]:
        blade(centre + 0.05 * lean, lean, height, width, colour)
    for spread in np.linspace(-0.6, 0.6, 6):
        x = centre + spread * (0.2 + along**0.8) + 0.025 * np.sin(9 * along + 7 * spread)
        ax.plot(x, -0.85 - (0.55 - 0.3 * abs(spread)) * along, color="gray", linewidth=0.8)
    y = -0.9 + 1.55 * along**1.5
    half = (0.16 + girth * np.exp(-(((y + 0.5) / 0.4) ** 2))) * np.minimum(1, 0.5 + 5 * along)
    shape(np.r_[centre + half, centre - half[::-1]], np.r_[y, y[::-1]], colour, tint=0.12)


def section(centre, colour, thickness, fold):
    across = np.cos(np.pi * along)
    middle = -2.15 + fold * (np.hypot(across, 0.25) - 0.5)
    half = thickness * np.sin(np.pi * along)
    x = centre + 0.6 * across
    shape(np.r_[x, x[::-1]], np.r_[middle + half, (middle - half)[::-1]], colour)


ax.plot([0.3, 9.7], [0, 0], color="gray", linewidth=0.8, zorder=0)
plant(2.6, "C0", width=0.12, girth=0.06)
plant(7.4, "C1", width=0.15, girth=0.36)
section(2.6, "C0", thickness=0.06, fold=0)
section(7.4, "C1", thickness=0.15, fold=0.35)
for x in (0.85, 1.15, 1.45):
    ax.plot(x + 0.07 * np.sin(11 * along), 1.35 + 0.8 * along, color="gray", linewidth=1.2)

for x, name, colour, verdict, cut in [
    (2.6, "garlic chive", "C0", "good to eat", "flat and thin"),
    (7.4, "daffodil", "C1", "poisonous", "thick and folded"),
]:
    ax.text(x, 6.45, name, color=colour, ha="center", fontsize=13, fontweight="bold")
    ax.text(x, 5.95, verdict, ha="center")
    ax.text(x, -2.9, cut, ha="center")
ax.text(1.15, 1.15, "smells\nof garlic", ha="center", va="top")
ax.text(8.85, 1.15, "little\nsmell", ha="center", va="top")
ax.text(5, -2, "leaf, cut across", color="gray", ha="center", va="center")
ax.set(xlim=(-0.6, 10.6), ylim=(-3.1, 7), aspect="equal")
ax.axis("off")
plt.show()
