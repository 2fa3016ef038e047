import numpy as np

from linclass import cross_entropy, datasets, one_hot, softmax, with_bias

X, labels = datasets.two_blobs()
X, T = with_bias(X - X.mean(axis=0)), one_hot(labels)
rng = np.random.default_rng(0)

print("epoch        1     2     5    20    98    99   100")
for B in [80, 4]:
    W, losses = np.zeros((3, 2)), []
    for epoch in range(1, 101):
        for batch in rng.permutation(80).reshape(-1, B):
            errors = softmax(X[batch] @ W) - T[batch]
            W = W - 0.003 * (80 / B) * X[batch].T @ errors
        if epoch in [1, 2, 5, 20, 98, 99, 100]:
            losses.append(f"{cross_entropy(X @ W, T):5.2f}")
    print(f"B = {B:2}: ", *losses)
