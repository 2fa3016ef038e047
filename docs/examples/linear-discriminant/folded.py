import numpy as np

from linclass import with_bias

X_tilde = with_bias([[1, 2], [4, 2]])
w_tilde = np.array([-10, 3, 4])

print(X_tilde)
print("scores:", X_tilde @ w_tilde)
