"""Changes of coordinates that leave the optimum where it is, but make it easier to find.

Features come back as Z, of shape (D + 1, N): one point a column, under a row of ones. Each change
comes with a function that takes weights on Z, one row a class, back to the features as given.
"""

from collections.abc import Callable

import numpy as np

from linclass.arrays import Array

Restore = Callable[[Array], Array]


def prepare(X: Array, l2: float, R: int, double: bool) -> tuple[Array, Array, float, Restore]:
    """Choose the coordinates and the precision for fitting R rows of weights.

    Also returns the penalty on each new feature, and a cautious curvature for the bias. That is
    0 if the features had to be rescaled, because the penalty is then too weak to bound anything.
    """
    N, D = X.shape
    wide = D > 2 * N and N < 150 * (R + 1)
    Z, uncentre = centre(X, float if double or wide else np.float32)
    spread = max(float(Z.ravel("K") @ Z.ravel("K")) / N - 1, 1e-30)
    stiffness = spread / l2 if 1e-5 < l2 < 1e20 else np.inf
    extreme = not stiffness < 1e8
    if extreme or (stiffness > 1e6 and Z.dtype != float):  # too stiff for single precision
        del Z
        Z, uncentre = centre(X, float, robust=extreme)
    unspan: Restore = np.asarray
    unscale: Restore = np.asarray
    if wide or (extreme and D > 2 * N):
        Z, unspan = span(Z, keep=0 if stiffness < 1e6 else N)
    penalty = np.full(len(Z), l2)
    penalty[0] = 0
    if extreme:
        Z, penalty, unscale = rescale(Z, l2)
    floor = 0 if extreme else l2 * min(1, D / spread)
    return Z, penalty, floor, lambda W: uncentre(unspan(unscale(W)))


def centre(X: Array, dtype: type, robust: bool = False) -> tuple[Array, Restore]:
    """Subtract a typical point, so that offsets cost no precision."""
    N, D = X.shape
    sample = X[:: N // 256 + 1]
    origin = np.sort(sample, axis=0)[len(sample) // 2] if robust else sample.sum(0) / len(sample)
    Z: Array = np.empty((D + 1, N), dtype, order="C" if D < 32 else "F")
    Z[0] = 1
    if not robust and origin @ origin < np.vdot(sample, sample) / len(sample) / 100:
        origin *= 0  # centred already, and copying is quicker than subtracting
    size, shift = 2**16 // D + 1, np.count_nonzero(origin)
    for n in range(0, N, size):  # by blocks, so that transposing stays in the cache
        if shift:
            np.subtract(X[n : n + size].T, origin[:, None], out=Z[1:, n : n + size])
        else:
            Z[1:, n : n + size] = X[n : n + size].T

    def restore(W: Array) -> Array:
        W[:, 0] -= W[:, 1:] @ origin
        return W

    return Z, restore


def standardise(X: Array) -> tuple[Array, Restore]:
    """Centred features, (N, D), each of unit spread."""
    Z, restore = centre(X, float, robust=True)
    scale = np.ptp(Z, axis=1)  # the range first, because squares could overflow
    scale[scale == 0] = 1
    scale *= np.where((spread := (Z.T / scale).std(axis=0)) > 0, spread, 1)
    return (Z.T / scale)[:, 1:], lambda W: restore(W / scale)


def span(Z: Array, keep: int) -> tuple[Array, Restore]:
    """Trade many features for at most N, since the best weights lie in the span of the points.

    The `keep` largest features stay as they are, so that they cannot drown the others.
    """
    kept = np.append(0, 1 + np.argsort(-abs(Z[1:]).max(axis=1))[:keep]) if keep else [0]
    head = Z[kept]
    Z[kept] = 0
    unit = 1.0
    if keep:  # the squares of extreme features could overflow
        Z /= (unit := abs(Z).max() or 1.0)
    variances, U = np.linalg.eigh(Z.T @ Z)
    real = variances > 1e-14 * variances[-1]
    U, lengths = U[:, real], np.sqrt(variances[real])

    def restore(W: Array) -> Array:
        full = (W[:, len(kept) :] / lengths) @ U.T @ Z.T
        full[:, kept] = W[:, : len(kept)]
        return full

    return np.vstack([head, (U * lengths * unit).T]), restore


def rescale(Z: Array, l2: float) -> tuple[Array, Array, Restore]:
    """Give each feature a typical size of 1, and untangle any that are nearly dependent.

    Also returns the strength of the penalty on each new feature.
    """
    N = Z.shape[1]
    sample = Z[:, :: N // (256 + 8 * len(Z)) + 1]
    scale = np.sort(abs(sample), axis=1)[:, sample.shape[1] * 3 // 4]
    scale[scale == 0] = abs(Z[scale == 0]).max(axis=1)
    varies = scale > 0  # a constant's weight must be exactly 0, as its offset may be huge
    scale = np.maximum(scale, np.sqrt(l2) / N)
    scale[0] = scale[scale == 0] = 1
    Z /= scale[:, None]
    root = np.sqrt(l2) / scale
    root[0] = 0
    sample = sample / abs(sample).max(axis=0)  # no outlier may dominate
    variances = np.linalg.eigvalsh(sample @ sample.T + np.diag(np.minimum(root, 1) ** 2))
    if variances[0] > 1e-8 * variances[-1]:
        return Z, root**2, lambda W: W * varies / scale
    R = np.linalg.qr((Z / abs(Z).max(axis=0)).T, mode="r")
    _, lengths, V = np.linalg.svd(np.vstack([R, np.diag(root)]), full_matrices=False)
    real = lengths > 1e-13 * lengths[0]
    basis = V[real] / lengths[real, None]
    U, root, _ = np.linalg.svd(basis * root, full_matrices=False)  # keeps the penalty diagonal
    basis = U.T @ basis
    return basis @ Z, root**2, lambda W: W @ basis * varies / scale
