import numpy as np

x1 = np.linspace(-5, 5, 1001)
on_line = np.column_stack([x1, (10 - 3 * x1) / 4])

distances = np.linalg.norm(on_line - [4, 2], axis=1)  # one for each row
nearest = distances.argmin()  # the row with the smallest

print("nearest point:", on_line[nearest].round(3))
print("its distance: ", distances[nearest].round(3))
