"""The array type that every function returns, and the check on a batch of points."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def as_points(X: ArrayLike) -> Array:
    """X as floats, one point a row."""
    X = np.asarray(X, dtype=float)
    if X.ndim != 2 or not np.isfinite(X).all():
        raise ValueError("X must be (N, D), with no NaN or infinity")
    return X
