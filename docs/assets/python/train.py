"""The playground's training run: the package's objective and optimisers, recorded for the page."""

import json
from itertools import islice, pairwise

import numpy as np

from linclass import Objective, gradient_descent, newton, one_hot, polynomial_features, with_bias

STEPS = {"descent": 400, "minibatch": 400, "newton": 50}
BATCH = 8
FRAMES = 70
GRID, LAST_GRID = 49, 145  # points a side: coarse while the picture moves, fine once it rests
FLAT = 1e-4  # a gradient with no larger entry ends the run
EXPLODED = 100  # and so does a loss this many times the first


def iterates(optimiser, X, T, l2, rate):
    objective, rng = Objective(X, T, l2), np.random.default_rng(0)
    start = np.zeros((X.shape[1] + 1, T.shape[1]))

    def batch_gradient(W):
        """Right on average, so that a rate means the same as with all the points."""
        batch = rng.permutation(len(X))[:BATCH]
        share = len(batch) / len(X)
        return Objective(X[batch], T[batch], l2 * share).gradient(W) / share

    if optimiser == "newton":
        return newton(objective.loss, objective.gradient, objective.hessian, start)
    gradient = batch_gradient if optimiser == "minibatch" else objective.gradient
    return gradient_descent(gradient, start, rate)


def record(optimiser, X, T, l2, rate):
    """The weights and loss at every step, and a word for how the run ended."""
    objective, weights, losses = Objective(X, T, l2), [], []
    for W in islice(iterates(optimiser, X, T, l2, rate), STEPS[optimiser] + 1):
        weights.append(W)
        losses.append(objective.loss(W))
        if losses[-1] > EXPLODED * losses[0]:
            return weights, losses, "diverged"
        if np.abs(objective.gradient(W)).max() < FLAT:
            break
    if l2 == 0 and ((objective.X @ W).argmax(axis=1) == T.argmax(axis=1)).all():
        return weights, losses, "separable"
    if len(losses) <= STEPS[optimiser]:
        return weights, losses, "converged"
    if optimiser == "minibatch":
        return weights, losses, "noisy"
    rose = any(after > before * (1 + 1e-9) for before, after in pairwise(losses))
    return weights, losses, "jumpy" if rose else "falling"


def grid_features(size, extent, degree):
    axis = np.linspace(-extent, extent, size)
    grid = np.column_stack([coordinate.ravel() for coordinate in np.meshgrid(axis, axis)])
    return with_bias(polynomial_features(grid, degree))


def main(request, emit):
    problem = json.loads(request)
    points, degree, l2 = np.array(problem["points"], dtype=float), problem["degree"], problem["l2"]
    X, y = polynomial_features(points[:, :2], degree), points[:, 2].astype(int)
    weights, losses, outcome = record(problem["optimiser"], X, one_hot(y), l2, problem["rate"])

    coarse, fine = (grid_features(size, problem["extent"], degree) for size in (GRID, LAST_GRID))
    X, classes, last = with_bias(X), np.unique(y), len(weights) - 1
    # Most happens in the first steps, so the frames are closest there.
    for step in sorted({round(last * s**2.5) for s in np.linspace(0, 1, FRAMES)}):
        right = classes[(X @ weights[step]).argmax(axis=1)] == y
        scores = ((fine if step == last else coarse) @ weights[step]).ravel()
        emit({"kind": "frame", "step": step, "scores": scores, "right": right.tolist()})
    curvature = np.linalg.norm(X, 2) ** 2 / 2 + l2
    summary = {"losses": losses, "classes": classes.tolist(), "safe": float(2 / curvature)}
    emit({"kind": "summary", "outcome": outcome, **summary})
