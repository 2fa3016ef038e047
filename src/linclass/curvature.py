"""`Objective`, laid out for speed: its value and gradient in one pass, and its curvature."""

from collections.abc import Callable

import numpy as np

from linclass.arrays import Array

Inverse = Callable[[Array], Array]


class Problem:
    """The objective on features Z, (D + 1, N), with a penalty for each feature.

    Weights have one row a class. Two classes share one row: the second's minus the first's.
    """

    def __init__(self, Z: Array, codes: np.ndarray, K: int, penalty: Array) -> None:
        self.Z, self.codes, self.K, self.penalty = Z, codes, K, penalty
        self.N, self.shape = len(codes), (K if K > 2 else 1, len(Z))
        self.size = self.shape[0] * len(Z)
        self.miss = np.empty(self.N, Z.dtype)  # 1 − P(right class), as last evaluated
        width = max(512, 2**20 // Z.itemsize // (len(Z) + 4 * K))  # a block fits in the cache
        self.blocks = []
        for n in range(0, self.N, width):
            part = codes[n : n + width]
            own = part * len(part) + np.arange(len(part)) if K > 2 else 1 - 2 * part.astype(Z.dtype)
            self.blocks.append((Z[:, n : n + width], own, self.miss[n : n + width]))

    def evaluate(self, W: Array) -> tuple[float, Array]:
        """The objective and its gradient, accurate even where the loss is tiny."""
        G = self.penalty * W
        loss = float(np.vdot(G, W)) / 2
        W = W.astype(self.Z.dtype, copy=False)
        for Z, own, miss in self.blocks:
            A = W @ Z
            if self.K == 2:
                A *= own  # now the wrong class's lead
                ahead = np.maximum(A, 0)
                losses = np.log1p(np.exp(-abs(A))) + ahead
                np.exp(A[0] - losses[0], out=miss)
                np.multiply(miss, own, out=A[0])
            else:
                A -= A.max(axis=0)
                behind = A.take(own)
                np.exp(A, out=A)
                right = A.take(own)
                A.ravel()[own] = 0
                wrong = A.sum(axis=0)
                losses = np.log1p(wrong + (right - 1)) - behind
                A.ravel()[own] = -wrong
                right += wrong
                A /= right
                np.divide(wrong, right, out=miss)
            loss += float(losses.sum())
            G += A @ Z.T
        return loss, G

    def sample(self, count: int) -> tuple[np.ndarray, Array]:
        """About `count` points, favouring the doubtful ones, and how many each stands for."""
        total = self.miss.cumsum(dtype=float)
        gap = total[-1] / count
        rows = total.searchsorted((np.arange(count) + 0.5) * gap)
        rows = rows[np.diff(rows, prepend=-1) > 0]
        return rows, np.maximum(gap / self.miss[rows], 1)

    def probabilities(self, W: Array, Z: Array) -> Array:
        """Softmax of the scores, (K, N)."""
        A = W @ Z if self.K > 2 else (_HALVES * W) @ Z
        A -= A.max(axis=0)
        np.exp(A, out=A)
        A /= A.sum(axis=0)
        return A

    def hessian(self, W: Array, Z: Array, weights: Array | None = None) -> Array:
        """The Hessian from the points Z alone, made invertible."""
        R, D = self.shape
        H = np.zeros((self.size, self.size))
        width = max(2**17 // self.size, self.size)
        for n in range(0, Z.shape[1], width):
            part = Z[:, n : n + width]
            Y = self.probabilities(W, part)
            Y = Y if R > 1 else np.sqrt(Y[:1] * Y[1:])
            if weights is not None:
                Y *= np.sqrt(weights[n : n + width])
            V = (Y[:, None] * part).reshape(self.size, -1)
            H += V @ V.T
        if R > 1:
            # Each row of blocks sums to zero, which gives the diagonal ones with no cancellation.
            blocks, k = H.reshape(R, D, R, D), np.arange(R)
            blocks[k, :, k] = 0
            diagonal = blocks.sum(axis=2)
            H *= -1
            blocks[k, :, k] = diagonal
            # Adding one vector to every class changes nothing: give that direction some curvature.
            blocks += (np.eye(D) * diagonal.sum(axis=0) / R**2)[:, None]
        entries = H.ravel()[:: self.size + 1].reshape(R, D)
        entries += 1e-15 * entries + (self.penalty + 1e-300)
        return H

    def inverse(self, W: Array, level: int, count: int) -> Inverse:
        """Roughly H⁻¹, from a sample. Level 0 is diagonal, 1 a Kronecker product, 2 full."""
        rows, weights = self.sample(count)
        Z, R = self.Z[:, rows], self.shape[0]
        if level == 2:
            full = np.linalg.inv(self.hessian(W, Z, weights))
            return lambda G: (full @ G.ravel()).reshape(G.shape)
        Y = self.probabilities(W.astype(Z.dtype), Z)
        spread = Y * (1 - Y) + 1e-7 * self.miss[rows]
        Z *= np.sqrt(weights * spread.sum(axis=0) / max(R - 1, 2)).astype(Z.dtype)
        variances = np.einsum("dn,dn->d", Z, Z).astype(float)
        variances[variances == 0] = variances[0] * (self.penalty[variances == 0] < 1e-6)
        if level:
            extra = (
                self.penalty
                + 100 * np.finfo(Z.dtype).eps * variances
                + (variances * (Z == 0).all(axis=1))
            )
            features = np.linalg.inv(Z @ Z.T + np.diag(extra))
            share = np.mean(features.diagonal() * self.penalty)
        else:
            features = 1 / (variances + self.penalty)
            share = np.mean(features * self.penalty)
        classes = np.ones((1, 1))
        if R > 1:
            C = -(Y * weights) @ Y.T
            np.fill_diagonal(C, spread @ weights)
            classes = np.linalg.inv(
                (1 - share) * C * (R - 1) / C.trace() + (share + 1e-6) * np.eye(R) + 1 / R
            )
        return lambda G: classes @ (G @ features if level else G * features)


_HALVES = np.array([[-0.5], [0.5]], dtype=np.float32)
