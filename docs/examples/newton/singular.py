import numpy as np

g = np.array([-1.0, 1.0])
H = np.array([[1.0, -1.0], [-1.0, 1.0]])

try:
    print(np.linalg.solve(H, -g))
except np.linalg.LinAlgError as error:
    print("solve:", error)

print("lstsq:", np.linalg.lstsq(H, -g)[0].round(3))
