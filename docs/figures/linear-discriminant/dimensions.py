import itertools

import matplotlib.pyplot as plt
import numpy as np

fig, (one, two, three) = plt.subplots(1, 3, figsize=(5, 2.2))

one.plot([0, 0.5], [0.5, 0.5], color="C1", linewidth=5, alpha=0.4, solid_capstyle="butt")
one.plot([0.5, 1], [0.5, 0.5], color="C0", linewidth=5, alpha=0.4, solid_capstyle="butt")
one.plot([0.1, 0.3], [0.5, 0.5], "^", color="C1")
one.plot([0.7, 0.9], [0.5, 0.5], "o", color="C0")
one.plot(0.5, 0.5, "o", color="black", markersize=8)

two.fill([0, 1, 1, 0], [0, 0, 0.15, 0.85], color="C1", alpha=0.15, linewidth=0)
two.fill([0, 1, 1, 0], [1, 1, 0.15, 0.85], color="C0", alpha=0.15, linewidth=0)
two.plot([0.15, 0.3, 0.6], [0.45, 0.15, 0.2], "^", color="C1")
two.plot([0.4, 0.7, 0.85], [0.82, 0.85, 0.55], "o", color="C0")
two.plot([0, 1], [0.85, 0.15], color="black", linewidth=2)

to_page = np.array([[0.75, 0], [0.25, 0.22], [0, 0.78]])
corners = np.array(list(itertools.product([0, 1], repeat=3)))
for a, b in itertools.combinations(corners, 2):
    if np.abs(a - b).sum() == 1:
        three.plot(*(np.array([a, b]) @ to_page).T, color="gray", linewidth=0.6)
plane = np.array([[0, 0, 0.55], [1, 0, 0.2], [1, 1, 0.45], [0, 1, 0.8]]) @ to_page
three.fill(*plane.T, color="black", alpha=0.2)
three.fill(*plane.T, fill=False, edgecolor="black", linewidth=1.5)
three.plot([0.12, 0.36, 0.52], [0.26, 0.1, 0.12], "^", color="C1")
three.plot([0.48, 0.65, 0.87], [0.88, 0.86, 0.75], "o", color="C0")

for ax, title, boundary in [
    (one, "D = 1", "a point"),
    (two, "D = 2", "a line"),
    (three, "D = 3", "a plane"),
]:
    ax.set(xlim=(-0.06, 1.06), ylim=(-0.25, 1.03), aspect="equal", title=title)
    ax.text(0.5, -0.2, boundary, ha="center")
    ax.axis("off")
plt.show()
