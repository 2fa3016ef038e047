from itertools import islice

import numpy as np

from linclass import perceptron_steps, with_bias
from linclass.practice import check


def pocket(X, t, updates):
    """The best weights seen in so many updates; of equals, the earliest."""
    steps = islice(perceptron_steps(X, t), updates)
    # --- solution
    seen = [w for _, w in steps]
    mistakes = [np.sum(t * (with_bias(X) @ w) <= 0) for w in seen]
    return seen[np.argmin(mistakes)]
    # --- starter
    # return list(steps)[-1][1]  # the last weights: can you do better?
    # ---


X = [[-3], [-2], [-1], [1], [2], [3], [4]]
t = np.array([-1, -1, -1, 1, 1, 1, -1])
check("one odd label", pocket(X, t, 20), [-1, 3])
X = [[0], [1], [2], [3], [4], [5], [6]]
t = np.array([-1, -1, -1, 1, 1, -1, 1])
check("a short run", pocket(X, t, 6), [-1, 0])
check("a longer run", pocket(X, t, 60), [-7, 3])
