import numpy as np

from linclass import softmax

A = np.array([[1, 0, -1], [10, 0, 8], [-1, 0, 3], [-6, 0, -5]])
T = np.array([[0, 1, 0], [1, 0, 0], [0, 0, 1], [0, 1, 0]])

chances = (softmax(A) ** T).prod(axis=1)  # of each leaf's true class
many = np.tile(chances, 500)  # the same leaves, 500 times over

print("probabilities:", chances.round(3))
print("their -ln:    ", -np.log(chances).round(3))
for p in [chances, many]:
    print(f"{len(p)} leaves: product {p.prod():.3g},", end=" ")
    print(f"sum of -ln {-np.log(p).sum():.3f}")
