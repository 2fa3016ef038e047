"""Pictures of data, boundaries and training. Needs matplotlib: the `plot` extra.

Each function draws on `ax`, or on the current axes, and returns them. Class k always gets the
k-th colour and the k-th marker.
"""

from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Polygon
from numpy.typing import ArrayLike

from linclass.arrays import as_points
from linclass.encoding import as_labels, one_hot
from linclass.geometry import Hyperplane, region_polygons

_MARKERS = "o^sDvPX*<>p"  # eleven against ten colours, so pairs repeat only after 110 classes


def decision_regions(model: Any, X: ArrayLike, y: ArrayLike, ax: Axes | None = None) -> Axes:
    """Draw the data over the exact regions of a fitted linear model.

    Args:
        model: Anything with `coef_`, `intercept_` and `classes_`, scikit-learn's models too.
        X: Points, (N, 2).
        y: Their N labels.
        ax: Where to draw.

    Examples:
        >>> import matplotlib.pyplot as plt
        >>> from linclass import SoftmaxRegression, datasets
        >>> from linclass.plot import decision_regions
        >>> X, y = datasets.leaves(3)
        >>> ax = decision_regions(SoftmaxRegression().fit(X, y), X, y, plt.figure().gca())
        >>> len(ax.patches)
        3
    """
    if not hasattr(model, "coef_"):
        raise ValueError("the model has no coef_: pass a fitted linear model, not a pipeline")
    W = np.atleast_2d(model.coef_).T
    w0 = np.broadcast_to(model.intercept_, W.shape[1])
    if len(W) != 2:
        raise ValueError(f"the model has {len(W)} features; fit it on the two you want to draw")
    names = list(getattr(model, "feature_names_in_", []))
    if names and list(getattr(X, "columns", names)) != names:
        raise ValueError(f"X must have the columns that the model was fitted on, in order: {names}")
    if W.shape[1] == 1:  # a single score, positive for the second class
        W, w0 = np.column_stack([-W, W]), np.append(-w0, w0)
    return regions(W, w0, scatter_classes(X, y, ax, classes=model.classes_))


def regions(W: ArrayLike, w0: ArrayLike, ax: Axes | None = None) -> Axes:
    """Shade where each class has the top score, over the current view, and fix that view.

    Args:
        W: Weights, (2, K).
        w0: Biases, (K,).
        ax: Where to draw. Plot the data or set the limits first.

    Examples:
        >>> import matplotlib.pyplot as plt
        >>> from linclass.plot import regions
        >>> len(regions([[1, 0], [0, 1]], [0, 0], plt.figure().gca()).patches)
        2
    """
    ax = ax or plt.gca()
    box = ax.axis()
    for k, corners in enumerate(region_polygons(W, w0, box)):
        if len(corners):
            ax.add_patch(Polygon(corners, color=f"C{k % 10}", alpha=0.18, linewidth=0, zorder=0))
    ax.axis(box)
    return ax


def scatter_classes(
    X: ArrayLike,
    y: ArrayLike,
    ax: Axes | None = None,
    classes: ArrayLike | None = None,
    legend: bool = True,
) -> Axes:
    """Draw the points, with a colour and a marker for each class.

    Axes that have no labels yet get a DataFrame's column names, or x₁ and x₂.

    Args:
        X: Points, (N, 2).
        y: Their N labels.
        ax: Where to draw.
        classes: The classes in colour order. By default, the labels that occur, sorted.
        legend: Whether to name the classes above the axes.

    Examples:
        >>> import matplotlib.pyplot as plt
        >>> from linclass.plot import scatter_classes
        >>> ax = scatter_classes([[4, 2], [1, 2]], ["chive", "daffodil"], plt.figure().gca())
        >>> ax.get_legend_handles_labels()[1]
        ['chive', 'daffodil']
    """
    points, y = as_points(X), as_labels(y)
    if points.shape != (len(y), 2):
        raise ValueError(f"X must be ({len(y)}, 2), two features a label, not {points.shape}")
    classes = np.unique(y) if classes is None else as_labels(classes)
    members = one_hot(y, classes).T == 1
    ax = ax or plt.gca()
    for k, name in enumerate(classes):
        x1, x2 = points[members[k]].T
        marker = _MARKERS[k % len(_MARKERS)]
        ax.scatter(x1, x2, 24, f"C{k % 10}", marker=marker, linewidths=0, label=_literal(name))
    across, up = map(_literal, getattr(X, "columns", ["x₁", "x₂"]))
    ax.set(xlabel=ax.get_xlabel() or across, ylabel=ax.get_ylabel() or up)
    if legend:
        _legend_above(ax)
    return ax


def boundary(
    hyperplane: Hyperplane, ax: Axes | None = None, normal: bool = False, **style: Any
) -> Axes:
    """Draw a line, vertical or not, across the current view, and fix that view.

    Args:
        hyperplane: A hyperplane with two weights.
        ax: Where to draw. Plot the data or set the limits first.
        normal: Whether to add an arrow in the direction of w. This makes the axes' scales equal,
            so that the right angle looks like one.
        **style: Passed to matplotlib's line, such as `color`, `linestyle` or `label`.

    Examples:
        >>> import matplotlib.pyplot as plt
        >>> from linclass import Hyperplane
        >>> from linclass.plot import boundary
        >>> len(boundary(Hyperplane([1, 0], -0.5), plt.figure().gca(), normal=True).lines)
        1
    """
    ax = ax or plt.gca()
    left, right, bottom, top = box = ax.axis()
    foot = hyperplane.project([(left + right) / 2, (bottom + top) / 2])
    along = hyperplane.normal[::-1] * [-1, 1] * np.hypot(right - left, top - bottom)
    (line,) = ax.plot(*np.transpose([foot - along, foot + along]), "black")
    line.set(**style)
    if normal:
        tip = foot + hyperplane.normal * min(abs(right - left), abs(top - bottom)) / 5
        arrow = {"arrowstyle": "-|>", "color": line.get_color(), "shrinkA": 0, "shrinkB": 0}
        ax.annotate("", tuple(tip), tuple(foot), arrowprops=arrow)
        ax.annotate("w", tuple(tip), tuple(8 * hyperplane.normal), textcoords="offset points",
                    ha="center", va="center", weight="bold")  # fmt: skip
        ax.set_aspect("equal")
    ax.axis(box)
    return ax


def loss_curve(losses: ArrayLike, ax: Axes | None = None, **style: Any) -> Axes:
    """Draw the loss against the step, counting from 0.

    Args:
        losses: The loss at the start and after each step.
        ax: Where to draw.
        **style: Passed to matplotlib's line. A `label` goes in a legend above the axes.

    Examples:
        >>> import matplotlib.pyplot as plt
        >>> from linclass.plot import loss_curve
        >>> loss_curve([3, 2, 1.5], plt.figure().gca()).get_xlabel()
        'step'
    """
    ax = ax or plt.gca()
    if "label" in style:
        style["label"] = _literal(style["label"])
    ax.plot(np.asarray(losses, dtype=float), **style)
    ax.set(xlabel="step", ylabel="loss E")
    if "label" in style:
        _legend_above(ax)
    return ax


def _legend_above(ax: Axes) -> None:
    ax.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3, frameon=False,
              borderaxespad=0.1, handletextpad=0.3, columnspacing=1)  # fmt: skip


def _literal(name: object) -> str:
    """Matplotlib reads $…$ as mathematics, and hides a label that starts with _."""
    text = str(name).replace("$", r"\$")
    return f" {text}" if text[:1] in ("_", "") else text
