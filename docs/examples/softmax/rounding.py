import numpy as np

y = np.array([0.4, 0.35, 0.25])
print("rounded:", y.round())
print("argmax: ", y.argmax())
