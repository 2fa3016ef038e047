import numpy as np

w, w0 = np.array([3, 4]), -10
q = np.array([2, 1])  # on the boundary
steps = {"along": [-4, 3], "with w": [3, 4], "against w": [-3, -4]}

for name, step in steps.items():
    score = w @ (q + step) + w0
    print(f"{name:9}  w @ step = {w @ step:3}   new score = {score:3}")
