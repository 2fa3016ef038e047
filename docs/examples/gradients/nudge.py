import numpy as np

from linclass import cross_entropy, softmax

a, t = np.array([1.0, 0, -1]), np.array([0, 1, 0])
h = 0.0001

for k, name in enumerate(["chive", "daffodil", "onion"]):
    nudged = a.copy()
    nudged[k] += h
    slope = (cross_entropy(nudged, t) - cross_entropy(a, t)) / h
    print(f"{name:8}  slope {slope:6.3f}  probability {softmax(a)[k]:.3f}")
