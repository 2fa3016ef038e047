"""A cheap guess at H⁻¹. It steers the solver, and does not move the optimum."""

from collections.abc import Callable

import numpy as np

from linclass.arrays import Array
from linclass.fast_objective import FastObjective, per_class, probabilities

Inverse = Callable[[Array], Array]


def rough_inverse(E: FastObjective, count: int, full: bool) -> Inverse:
    """H⁻¹ as a matrix for the classes times one for the features, from about `count` points.

    Unless `full`, the matrix for the features is only its diagonal.
    """
    Z, miss, weights = _doubtful_sample(E, count)
    R = E.shape[0]
    rank = max(R - 1, 1)
    Y = probabilities(E.W.astype(Z.dtype), Z) if R > 1 else miss[None]
    curvature = ((Y * (1 - Y) + 1e-7) * weights).astype(Z.dtype)

    # Centring again: each class measures from the middle of the points that it is unsure of.
    sums = (curvature * Z[0] @ Z.T).astype(float)
    centres = sums / sums[:, :1]
    centres[:, 0] = 0
    Z *= np.sqrt(curvature.sum(axis=0) / rank)
    squares = np.einsum("dn,dn->d", Z, Z).astype(float)
    extra = E.penalty + 100 * np.finfo(Z.dtype).eps * squares
    extra[extra == 0] = squares[0]  # an unpenalised feature that the sample missed
    if full:
        gram = Z @ Z.T - centres.T @ sums / rank
        gram[0, 1:] = 0
        features = np.linalg.inv(gram + np.diag(extra))
    else:
        variances = squares - (centres * sums).sum(axis=0) / rank
        typical = np.sort(variances)[len(Z) // 2]
        variances[abs(variances - typical) < typical / 3] = typical  # only sampling noise
        features = 1 / (variances + extra)

    classes: np.ndarray = np.ones((1, 1))
    if R > 1:
        C = -(Y * weights) @ Y.T
        np.fill_diagonal(C, curvature.sum(axis=1))
        penalised = (features.diagonal() if full else features) @ E.penalty / len(Z)
        C *= (1 - penalised) * rank / C.trace()
        classes = np.linalg.inv(C + (penalised + 1e-6) * np.eye(R) + 1 / R)

    def inverse(G: Array) -> Array:
        G = G - G[:, :1] * centres
        step = classes @ (G @ features if full else G * features)
        step[:, 0] -= np.vecdot(step, centres)
        return per_class(step) if R > 1 else step

    return inverse


def _doubtful_sample(E: FastObjective, count: int) -> tuple[Array, Array, Array]:
    """Points drawn in proportion to their doubt, that doubt, and how many each stands for."""
    if 2 * count >= E.N:
        return E.Z.copy("K"), E.miss, np.ones(E.N)
    stride = E.N // (20 * count) + 1
    total = E.miss[::stride].cumsum(dtype=float)
    gap = total[-1] / count
    rows = stride * total.searchsorted((np.arange(count) + 0.5) * gap)
    rows = rows[np.append(True, rows[1:] > rows[:-1])]
    return E.Z[:, rows], E.miss[rows], stride * np.maximum(gap / (E.miss[rows] + 1e-30), 1)
