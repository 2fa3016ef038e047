"""`Objective`, laid out for speed: its value and gradient in one pass, and its curvature."""

import numpy as np

from linclass.arrays import Array


class FastObjective:
    """The objective on features Z, (D + 1, N), with a penalty for each feature.

    Weights have one row a class, but two classes share one row: the second's minus the first's.
    The curvature is that at the weights last evaluated.
    """

    def __init__(self, Z: Array, codes: np.ndarray, K: int, penalty: Array) -> None:
        self.Z, self.codes, self.K, self.penalty = Z, codes, K, penalty
        self.N, self.shape = len(codes), (K if K > 2 else 1, len(Z))
        self.size = self.shape[0] * len(Z)
        self.miss = np.empty(self.N, Z.dtype)  # 1 − P(right class)
        width = max(512, 2**20 // Z.itemsize // (len(Z) + 4 * K))  # a block fits in the cache
        self.blocks: list[tuple[Array, np.ndarray, Array]] = []
        for n in range(0, self.N, width):
            part = codes[n : n + width]
            own = part * len(part) + np.arange(len(part)) if K > 2 else 1 - 2 * part.astype(Z.dtype)
            self.blocks.append((Z[:, n : n + width], own, self.miss[n : n + width]))

    def evaluate(self, W: Array) -> tuple[float, Array]:
        """The objective and its gradient, accurate even where the loss is tiny."""
        self.W, G = W, self.penalty * W
        loss = float(np.vdot(G, W)) / 2
        W = W.astype(self.Z.dtype, copy=False)
        for Z, own, miss in self.blocks:
            A = W @ Z
            if self.K == 2:  # `own` holds signs, which turn a score into the wrong class's lead
                lead = A[0] * own
                losses = _log1p(np.exp(-abs(lead))) + np.maximum(lead, 0)
                np.exp(lead - losses, out=miss)
                np.multiply(miss, own, out=A[0])
            else:  # `own` holds where each point's own score is
                A -= A.max(axis=0)
                behind = A.take(own)
                right = np.exp(A, out=A).take(own)
                A.ravel()[own] = 0
                wrong = A.sum(axis=0)
                losses = _log1p(wrong + (right - 1)) - behind
                A.ravel()[own] = -wrong
                total = right + wrong
                A /= total
                np.divide(wrong, total, out=miss)
            loss += float(losses.sum())
            G += A @ Z.T  # A is now Y − T
        self.loss = loss
        return loss, G

    def hessian(self, rows: slice, damping: float = 1e-15) -> Array:
        """The Hessian from some of the points, made invertible."""
        (R, D), Z, miss = self.shape, self.Z[:, rows], self.miss[rows]
        H = np.zeros((self.size, self.size))
        width = max(2**17 // self.size, self.size)
        for n in range(0, len(miss), width):
            part = slice(n, n + width)
            m = miss[None, part].astype(float)
            Y = probabilities(self.W, Z[:, part]) if R > 1 else np.sqrt(m * (1 - m))
            V = (Y[:, None] * Z[:, part]).reshape(self.size, -1)
            H += V @ V.T
        if R > 1:
            # Each row of blocks sums to zero, which gives the diagonal ones with no cancellation.
            H *= -1
            blocks, k = H.reshape(R, D, R, D), np.arange(R)
            blocks[k, :, k] = 0
            blocks[k, :, k] = diagonal = -blocks.sum(axis=2)
            # Adding one vector to every class changes nothing: give that direction some curvature.
            blocks += (np.eye(D) * diagonal.sum(axis=0) / R**2)[:, None]
        entries = H.ravel()[:: self.size + 1].reshape(R, D)
        # Where the penalty is lost in rounding, a floor keeps steps from running away.
        floor = 1e-14 * self.loss * bool(np.count_nonzero(self.penalty)) + 1e-305
        entries += damping * entries + (self.penalty + floor)
        return H

    def is_gentle(self, step: Array, rows: slice) -> bool:
        """Whether the step, to first order, leaves every probability above half its value."""
        Z, width = self.Z[:, rows], 2**17 // self.K
        W, step = per_class(self.W), per_class(step)
        for n in range(0, Z.shape[1], width):
            change = step @ Z[:, n : n + width]
            if abs(change).max() > 0.25:
                Y = probabilities(W, Z[:, n : n + width])
                if (Y * (change - (Y * change).sum(axis=0) + 0.5)).min() < 0:
                    return False
        return True


def probabilities(W: Array, Z: Array) -> Array:
    """Softmax down each column, in the precision of its inputs."""
    A = W @ Z
    A -= A.max(axis=0)
    np.exp(A, out=A)
    A /= A.sum(axis=0)
    return A


def per_class(W: Array) -> Array:
    """One row for each class, with the rows summing to zero."""
    return W - W.sum(axis=0) / len(W) if len(W) > 1 else W * [[-0.5], [0.5]]


def _log1p(x: Array) -> Array:
    """ln(1 + x): the logarithm plus what rounding dropped. np.log1p is slow without AVX-512."""
    if len(x) < 400:
        return np.log1p(x)
    rounded = 1 + x
    return np.log(rounded) + (x - (rounded - 1))
