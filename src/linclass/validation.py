"""What the estimators accept, and what they say about the rest."""

from typing import Any

import numpy as np

from linclass.arrays import Array
from linclass.encoding import as_labels

MAX_CLASSES = 2000


class NotFittedError(ValueError, AttributeError):
    """An estimator was asked to predict before `fit`.

    Examples:
        >>> from linclass import Perceptron
        >>> Perceptron().predict([[1, 2]])
        Traceback (most recent call last):
        linclass.validation.NotFittedError: this Perceptron is not fitted yet: call fit(X, y) first
    """


def as_table(X: Any) -> Array:
    """X as an (N, D) array of floats. Whoever next reads it all calls `refuse_missing`."""
    if hasattr(X, "toarray"):
        raise TypeError("sparse X is not supported: pass X.toarray()")
    try:
        table = (
            np.ma.filled(X.astype(float), np.nan)
            if isinstance(X, np.ma.MaskedArray)
            else np.asarray(X)
        )
    except ValueError as error:
        raise ValueError("every row of X must have the same number of features") from error
    if table.ndim != 2:
        raise ValueError(
            f"X must be (N, D), not {table.shape}. Reshape your data: "
            "np.reshape(X, (-1, 1)) for one feature, or np.reshape(X, (1, -1)) for one point"
        )
    if not table.size:
        raise ValueError(f"X is empty: {len(table)} point(s), {table.shape[1]} feature(s)")
    if table.dtype.kind not in "biuf":
        for d, column in enumerate(np.asarray(X, dtype=object).T):
            if table.dtype.kind in "mM" or not all(map(_is_number, set(map(type, column)))):
                n = next((n for n, x in enumerate(column) if not _is_number(type(x))), 0)
                raise ValueError(
                    f"{_cell(X, n, d)} holds {column[n]!r}, which is not a real number: "
                    "fill in missing values, and convert or drop text and dates"
                )
    return table.astype(float, copy=False)


def refuse_missing(X: Any, table: Array) -> None:
    """Name the first entry that is NaN or infinite, if there is one."""
    if table.flags.forc and np.isfinite(np.vdot(table.ravel("K"), table.ravel("K"))):
        return  # the quickest way to read every entry
    finite = np.isfinite(table)
    if not finite.all():
        n, d = divmod(int(finite.argmin()), table.shape[1])
        value = "NaN" if np.isnan(table[n, d]) else "infinity"
        raise ValueError(f"{_cell(X, n, d)} is {value}: fill it in, or drop the row")


def as_column(y: Any, n_points: int) -> np.ndarray:
    """One label for each point."""
    if y is None:
        raise ValueError("a classifier requires y to be passed, but the target y is None")
    y = np.asarray(y) if hasattr(y, "__array__") else np.array(y, dtype=object)
    y = as_labels(y[:, 0] if y.shape[1:] == (1,) else y)
    if len(y) != n_points:
        raise ValueError(f"X has {n_points} rows but y has {len(y)}: give one label a row")
    return y


def encode(y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The sorted classes, and each label's place among them."""
    numeric = y.dtype.kind in "biuf"
    if y.dtype.kind in "fc" and not (np.isfinite(y) & (y == y.real.round())).all():
        raise ValueError("y is continuous, but a classifier needs classes: bin it, or regress")
    if numeric and -1 <= y.min() <= y.max() < MAX_CLASSES:  # counting is faster than sorting
        places = y.astype(np.intp) + 1
        present = np.bincount(places) > 0
        classes, codes = (present.nonzero()[0] - 1).astype(y.dtype), (present.cumsum() - 1)[places]
    else:
        classes = np.unique(y)
        codes = classes.searchsorted(y)
    K = len(classes)
    if K < 2:
        raise ValueError(f"y has only one class, {classes[0]}: give examples of two or more")
    if K > MAX_CLASSES:
        raise ValueError(f"y has {K} values, over the limit of {MAX_CLASSES}: is it continuous?")
    if numeric and K > 20 and np.sum(np.bincount(codes) == 1) > max(20, K / 3):
        raise ValueError(
            f"y looks continuous: many of its {K} values occur only once. "
            "If they really are classes, pass them as text"
        )
    return classes, codes


def _is_number(kind: type) -> bool:
    others = (str, bytes, complex, np.datetime64, np.timedelta64, np.ndarray)
    return hasattr(kind, "__float__") and not issubclass(kind, others)


def _cell(X: Any, n: int, d: int) -> str:
    return f"row {n}, column {list(X.columns)[d] if hasattr(X, 'columns') else d!r} of X"
