"""How good the predictions are."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linclass.encoding import as_labels, one_hot


def accuracy(labels: ArrayLike, predicted: ArrayLike) -> float:
    """The share of predictions that are right.

    Args:
        labels: The N true labels.
        predicted: The N predicted labels.

    Returns:
        A number from 0 to 1.

    Examples:
        >>> from linclass import accuracy
        >>> accuracy(["chive", "daffodil"], ["chive", "chive"])
        0.5
    """
    labels, predicted = _paired(labels, predicted)
    return float(np.mean(labels == predicted))


def confusion_matrix(
    labels: ArrayLike,
    predicted: ArrayLike,
    classes: ArrayLike | None = None,
) -> NDArray[np.int_]:
    """Count the points by true class (row) and predicted class (column).

    Args:
        labels: The N true labels.
        predicted: The N predicted labels.
        classes: The K classes in order. By default, all that occur in either, sorted.

    Returns:
        Counts, (K, K).

    Examples:
        >>> from linclass import confusion_matrix
        >>> confusion_matrix(["chive", "daffodil"], ["chive", "chive"])
        array([[1, 0],
               [1, 0]])
    """
    labels, predicted = _paired(labels, predicted)
    if classes is None:
        classes = np.union1d(labels, predicted)
    counts = one_hot(labels, classes).T @ one_hot(predicted, classes)
    return counts.astype(int)


def _paired(labels: ArrayLike, predicted: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """Both as arrays, once they are known to be comparable."""
    a, b = as_labels(labels), as_labels(predicted)
    if not len(a) == len(b) > 0:
        raise ValueError(f"got {len(a)} labels and {len(b)} predictions")
    if (a.dtype.kind in "UT") != (b.dtype.kind in "UT"):
        raise ValueError("labels and predictions must be both text or both numbers")
    return a, b
