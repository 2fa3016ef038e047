import numpy as np

from linclass import numerical_gradient, softmax
from linclass.practice import check


def gradient(a, t):
    """The gradient in the logits of the squared error, sum((y - t)**2)."""
    y = softmax(a)
    g = 2 * (y - t)  # the slopes of the loss in y
    # --- solution
    return y * (g - g @ y)
    # --- starter
    # return g * y * (1 - y)
    # ---


def try_point(a, t):
    measured = numerical_gradient(lambda a: np.sum((softmax(a) - t) ** 2), a)
    check(f"logits {a}", gradient(np.array(a), np.array(t)), measured)


try_point([1, 0, -1], [0, 1, 0])
try_point([5, 0], [0, 1])
try_point([0, 2, 1, 2], [0, 0, 0, 1])
