"""From labels to targets."""

import numpy as np
from numpy.typing import ArrayLike

from linclass.arrays import Array


def one_hot(labels: ArrayLike, classes: ArrayLike | None = None) -> Array:
    """One row a label: 1 in the column of its class, and 0 elsewhere.

    Args:
        labels: N labels: text, numbers or booleans.
        classes: The K classes, in column order. By default, the labels that occur, sorted.

    Returns:
        The targets T, of shape (N, K).

    Raises:
        ValueError: If a label is missing, or does not appear exactly once in `classes`.

    Examples:
        >>> from linclass import one_hot
        >>> one_hot(["onion", "chive"], classes=["chive", "daffodil", "onion"])
        array([[0., 0., 1.],
               [1., 0., 0.]])
    """
    labels = as_labels(labels)
    classes = np.unique(labels) if classes is None else as_labels(classes)
    T = labels[:, None] == classes
    if strays := labels[T.sum(axis=1) != 1].tolist():
        raise ValueError(f"{strays[0]!r} must be in classes exactly once")
    return T.astype(float)


def as_labels(labels: ArrayLike) -> np.ndarray:
    """The labels as a flat array: all text or all numbers, none missing."""
    y = np.asarray(labels)
    if y.ndim != 1:
        raise ValueError(f"labels should be a 1d array, not of shape {y.shape}")
    if y.dtype == object or (y.dtype.kind == "U" and y is not labels):
        items = np.asarray(labels, dtype=object).tolist()
        text = {issubclass(kind, str) for kind in set(map(type, items))}
        y = np.array(items, dtype=object if len(text) > 1 else None)
    if y.dtype == object or (y != y).any():
        raise ValueError(
            "labels must be all text or all numbers. Drop rows whose label is "
            "None or NaN, and convert other kinds with astype(str)"
        )
    return y
