from statistics import NormalDist

import numpy as np

for name, means, sigma in [
    ("young leaves", [[1.5, 2.0], [0.9, 1.2]], np.sqrt(0.2)),
    ("two blobs", [[2.5, 2.5], [7.5, 7.5]], 1.8),
]:
    gap = np.linalg.norm(np.subtract(*means))
    # cdf(z) is the share of a standard Gaussian that lies below z.
    print(f"{name}: at best {NormalDist().cdf(gap / 2 / sigma):.2%}")
