import numpy as np

from linclass import with_bias
from linclass.practice import check


def mistake_bound(X, t, u):
    """(R / margin)² for the separating weights u, of any length, bias first."""
    X_tilde = with_bias(X)
    # --- solution
    margin = np.min(t * (X_tilde @ u)) / np.linalg.norm(u)
    radius = np.linalg.norm(X_tilde, axis=1).max()
    return (radius / margin) ** 2
    # --- starter
    # return None  # your code here
    # ---


X, t = np.array([[0], [1], [3], [4]]), np.array([-1, -1, 1, 1])
check("four leaves", mistake_bound(X, t, np.array([-2, 1])), 85)
check("longer weights", mistake_bound(X, t, np.array([-20, 10])), 85)
check("centred", mistake_bound(X - 2, t, np.array([0, 1])), 5)
X, t = np.array([[4, 2], [1, 2]]), np.array([1, -1])
check("two features", mistake_bound(X, t, np.array([-4, 1, 1])), 378)
