import numpy as np

from linclass.practice import check


def features(X, X_train):
    """The standardised features (x, x²) of the points X."""
    Phi = np.hstack([X, X**2])
    # --- solution
    reference = np.hstack([X_train, X_train**2])
    return (Phi - reference.mean(axis=0)) / reference.std(axis=0)
    # --- starter
    # return (Phi - Phi.mean(axis=0)) / Phi.std(axis=0)
    # ---


X_train = np.array([[1.0], [3.0]])
check("the training points", features(X_train, X_train), [[-1, -1], [1, 1]])
X_new = np.array([[3.0], [5.0]])
check("3 again, in new company", features(X_new, X_train)[0], [1, 1])
check("a point never seen", features(X_new, X_train)[1], [3, 5])
