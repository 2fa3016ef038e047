import numpy as np

from linclass import Hyperplane

w, w0 = np.array([3, 4]), -10
doubtful = [1, 2]

print("    c   score  distance")
for c in [1, 100, 0.2, -1]:
    boundary = Hyperplane(c * w, c * w0)
    score = boundary.decision_function(doubtful)
    print(f"{c:5} {score:7.1f} {boundary.signed_distance(doubtful):9.1f}")
