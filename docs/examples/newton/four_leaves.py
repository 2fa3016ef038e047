import numpy as np

from linclass import sigmoid

a = 0.0
for step in range(1, 5):
    y = sigmoid(a)
    slope, curvature = 4 * y - 3, 4 * y * (1 - y)
    a = a - slope / curvature
    print(f"step {step}: a = {a:.10f}")
print(f"ln 3:       {np.log(3):.10f}")
