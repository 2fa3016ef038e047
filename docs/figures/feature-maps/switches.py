import matplotlib.pyplot as plt

fig, ax = plt.subplots(figsize=(4.2, 3.6))
ax.plot([0, 1], [1, 0], "--o", color="C0", ms=13, lw=1)
ax.plot([0, 1], [0, 1], "--^", color="C1", ms=13, lw=1)
ax.plot(0.5, 0.5, "o", color="black", ms=5)
ax.text(0.58, 0.5, "midpoint of both", va="center")
for x1, x2 in [(0, 0), (0, 1), (1, 0), (1, 1)]:
    word, colour = ("on", "C0") if x1 != x2 else ("off", "C1")
    ax.text(x1, 1.28 * x2 - 0.14, word, color=colour, ha="center", va="center")
ax.set(xlim=(-0.3, 1.3), ylim=(-0.27, 1.27), xticks=[0, 1], yticks=[0, 1], aspect="equal")
ax.set(xlabel="downstairs switch x₁", ylabel="upstairs switch x₂")
plt.show()
