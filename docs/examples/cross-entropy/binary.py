import numpy as np

from linclass import cross_entropy, softmax

np.seterr(all="ignore")

cases = [
    ([1, 0], [0, 1]),
    ([37, 0], [1, 0]),
    ([1, 0, -1], [0, 1, 0]),
    ([0.62, 0, 0.62], [0, 1, 0]),
]
for a, t in cases:
    y, t = softmax(a), np.array(t)
    B = -np.sum(t * np.log(y) + (1 - t) * np.log(1 - y))
    print(f"E = {cross_entropy(a, t):.3f}  B = {B:.3f}  logits {a}")
