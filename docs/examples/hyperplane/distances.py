import numpy as np

from linclass import Hyperplane

boundary = Hyperplane([3, 4], -10)
X = np.array([[1, 2], [4, 2], [0, 0]])  # doubtful leaf, chive, origin

print("scores:   ", boundary.decision_function(X))
print("distances:", boundary.signed_distance(X))
print("projections:")
print(boundary.project(X).round(2))
