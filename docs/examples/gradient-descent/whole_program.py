import matplotlib.pyplot as plt
import numpy as np

# Task 1: the data
rng = np.random.default_rng(0)
centres = [(2.5, 2.5), (7.5, 7.5)]
K = len(centres)
X = np.vstack([rng.normal(centre, 1.8, (40, 2)) for centre in centres])
T = np.repeat(np.eye(K), 40, axis=0)
X_tilde = np.column_stack([np.ones(len(X)), X])

# Tasks 2 and 3: outputs, loss and descent
W = np.random.default_rng(0).normal(size=(3, K))
losses = []
for step in range(401):
    A = X_tilde @ W
    A -= A.max(axis=1, keepdims=True)
    log_Y = A - np.log(np.exp(A).sum(axis=1, keepdims=True))
    losses.append(-np.sum(T * log_Y))
    if step < 400:  # the last round only measures
        W -= 0.003 * X_tilde.T @ (np.exp(log_Y) - T)
print(f"E went from {losses[0]:.2f} to {losses[-1]:.2f}")

# Task 4: classify a fine grid that covers the data
x1, x2 = np.meshgrid(*np.linspace(X.min(0) - 1, X.max(0) + 1, 300).T)
winner = (np.dstack([x1, x2]) @ W[1:] + W[0]).argmax(axis=-1)
fig, (top, bottom) = plt.subplots(2, figsize=(5, 5), height_ratios=[1, 2])
top.plot(losses, color="C3", linewidth=1)
top.set(xlabel="step", ylabel="loss E")
for k in range(K):
    bottom.contourf(x1, x2, winner == k, [0.5, 1], colors=f"C{k}", alpha=0.18)
    bottom.plot(*X[T[:, k] == 1].T, "o^s"[k], color=f"C{k}", markersize=4)
bottom.set(xlabel="x₁", ylabel="x₂")
plt.show()
