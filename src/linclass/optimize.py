"""Optimisers that take callables and yield iterates, and a check on gradients."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import ArrayLike

from linclass.arrays import Array


def gradient_descent(
    gradient: Callable[[Array], Array],
    start: ArrayLike,
    rate: float,
) -> Iterator[Array]:
    """Yield the start, then the weights after each step downhill, for ever.

    W ← W − η∇E(W). Take as many steps as you want with `itertools.islice`.

    Args:
        gradient: The function ∇E.
        start: The first weights, of any shape.
        rate: The step size η.

    Yields:
        A new array each time.

    Examples:
        >>> import numpy as np
        >>> from linclass import gradient_descent
        >>> from itertools import islice
        >>> steps = gradient_descent(lambda w: 2 * w, start=[8], rate=0.25)
        >>> np.ravel(list(islice(steps, 4)))
        array([8., 4., 2., 1.])
    """
    if not 0 <= rate < np.inf:
        raise ValueError(f"rate must be finite and at least 0, not {rate}")
    W = np.array(start, dtype=float)
    while True:
        yield W
        W = W - rate * gradient(W)


def newton(
    loss: Callable[[Array], float],
    gradient: Callable[[Array], Array],
    hessian: Callable[[Array], Array],
    start: ArrayLike,
) -> Iterator[Array]:
    """Yield the start, then each Newton step, until the loss stops falling.

    Each step solves HΔ = −∇E, and is halved until it lowers the loss enough.

    Args:
        loss: The convex function E.
        gradient: The function ∇E.
        hessian: The function H, with a row and a column for each entry of `W.ravel()`.
        start: The first weights, of any shape.

    Yields:
        A new array each time.

    Examples:
        >>> import numpy as np
        >>> from linclass import Objective, newton
        >>> E = Objective([[0], [1], [2]], [[1, 0], [0, 1], [1, 0]])
        >>> *_, best = newton(E.loss, E.gradient, E.hessian, np.zeros((2, 2)))
        >>> round(E.loss(best), 4)
        1.9095
    """
    W = np.array(start, dtype=float)
    while True:
        yield W
        G, H = gradient(W), hessian(W)
        # H is singular for softmax; least squares picks the shortest step.
        step = np.linalg.lstsq(H, -G.ravel())[0].astype(float).reshape(W.shape)
        size = line_search(loss, W, step, slope=np.sum(G * step))
        if size == 0:
            return
        W = W + size * step


def line_search(
    loss: Callable[[Array], float],
    W: Array,
    step: Array,
    slope: float,
) -> float:
    """The first of 1, ½, ¼, … of a step that lowers the loss enough, or 0.

    Enough is a ten-thousandth of the fall that the slope promises (Armijo's rule).

    Args:
        loss: The function E.
        W: Where the step starts.
        step: The full step Δ, in the shape of `W`.
        slope: ∇E · Δ, which is negative downhill.

    Returns:
        The share of the step to take. It is 0 if fifty tries all fail.

    Examples:
        >>> import numpy as np
        >>> from linclass import line_search
        >>> line_search(lambda w: w @ w, np.array([1.0]), np.array([-4.0]), slope=-8)
        0.25
    """
    before, size = loss(W), 1.0
    for _ in range(50):
        if loss(W + size * step) < before + 1e-4 * size * min(slope, 0):
            return size
        size /= 2
    return 0.0


def numerical_gradient(
    loss: Callable[[Array], float],
    W: ArrayLike,
    h: float = 1e-5,
) -> Array:
    """Estimate a gradient by nudging one entry at a time.

    Each entry is the central difference (E(w + h) − E(w − h)) / 2h.

    Args:
        loss: The function E.
        W: Where to take the gradient, of any shape.
        h: The size of the nudge.

    Returns:
        The estimate, in the shape of `W`.

    Examples:
        >>> from linclass import numerical_gradient
        >>> numerical_gradient(lambda w: w @ w, [1, 2]).round(6)
        array([2., 4.])
    """
    W = np.asarray(W, dtype=float)
    G = np.zeros(W.shape)
    for index in np.ndindex(W.shape):
        nudge = np.zeros(W.shape)
        nudge[index] = h
        G[index] = (loss(W + nudge) - loss(W - nudge)) / (2 * h)
    return G


def gradient_check(
    loss: Callable[[Array], float],
    gradient: Callable[[Array], Array],
    W: ArrayLike,
    h: float = 1e-5,
) -> float:
    """The relative error of a gradient against the numerical one.

    It is ‖G − Ĝ‖ / (‖G‖ + ‖Ĝ‖), from 0 to 1. A right gradient gives about 1e-7 or less. Check
    at random weights: at an optimum both gradients are only rounding error.

    Args:
        loss: The function E.
        gradient: The function that claims to be ∇E.
        W: Where to compare them.
        h: The size of the nudge.

    Returns:
        The relative error.

    Examples:
        >>> from linclass import gradient_check
        >>> gradient_check(lambda w: w @ w, lambda w: 2 * w, [1, 2]) < 1e-9
        True
        >>> round(gradient_check(lambda w: w @ w, lambda w: w, [1, 2]), 3)
        0.333
    """
    W = np.asarray(W, dtype=float)
    G, estimate = gradient(W), numerical_gradient(loss, W, h)
    if np.shape(G) != W.shape:
        raise ValueError(f"the gradient is {np.shape(G)}, but W is {W.shape}")
    scale = np.linalg.norm(G) + np.linalg.norm(estimate)
    return float(np.linalg.norm(G - estimate) / scale) if scale else 0.0
