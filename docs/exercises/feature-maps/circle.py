import numpy as np

from linclass.practice import check


def circle_weights(centre, radius):
    """w and w0 for the features (x1, x2, x1², x2²), positive inside."""
    # --- solution
    c1, c2 = centre
    return np.array([2 * c1, 2 * c2, -1, -1]), radius**2 - c1**2 - c2**2
    # --- starter
    # return np.array([0, 0, -1, -1]), radius**2  # right only at the origin
    # ---


directions = np.array([[1, 0], [0, 1], [-0.6, 0.8], [-0.8, -0.6]])
for centre, radius in [((0, 0), 2), ((1, 2), 3), ((-4, 1), 0.5)]:
    w, w0 = circle_weights(centre, radius)
    X = centre + radius * np.vstack([0.99 * directions, 1.01 * directions])
    signs = np.sign(np.hstack([X, X**2]) @ w + w0)
    check(f"just inside, then outside, about {centre}", signs, [1] * 4 + [-1] * 4)
