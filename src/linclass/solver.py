"""How `SoftmaxRegression` finds the optimum, and knows that it has."""

from collections import deque

import numpy as np

from linclass.arrays import Array
from linclass.coordinates import centre, rescale, span
from linclass.curvature import Inverse, Problem

TOLERANCE = 9e-7
MAX_HESSIAN = 4000  # rows
SEPARABLE = (
    "no optimum exists: a hyperplane separates some of the classes, wholly or in part, so with "
    "l2=0 the loss keeps falling as the weights grow. Set l2 > 0"
)
STALLED = "the fit did not converge: rounding error stopped it early. Raise l2, or rescale X"
P = dict(
    newton=1e7, mem=10, credit=2.0, c1=0.5, cn=0.25, m=12, clear=1, warm=10, re=1.0, trace=0, sub=40
)


class Solver:
    """One fit. Its methods return the weights, the objective, and why it fell short, if it did."""

    def __init__(self, max_steps: int, verbose: bool) -> None:
        self.steps, self.max_steps, self.verbose = 0, max_steps, verbose

    def fit(self, X: Array, codes: np.ndarray, K: int, l2: float) -> tuple[Array, float, str]:
        """Minimise the objective. The weights are (K, D + 1), bias first."""
        with np.errstate(all="ignore"):
            return self._fit(X, codes, K, l2)

    def _fit(self, X, codes, K, l2):
        (N, D), R = X.shape, K if K > 2 else 1
        l2 = l2 if K > 2 else l2 / 2
        small = _newton_cost(N, R * (D + 1)) < P["newton"]
        wide = D > 2 * N and N < 150 * R + 150
        Z, restore = centre(X, float if small or wide else np.float32)
        restores = [restore]
        flat = Z.ravel("K")
        spread = max(float(flat @ flat) / N - 1, 0)
        stiffness = spread / l2 if 1e-20 < l2 < 1e20 else np.inf
        tame = stiffness < 1e8
        if not tame or (stiffness > 1e6 and Z.dtype != float):
            del Z, flat
            Z, restores[0] = centre(X, float, robust=not tame)
        if wide or (D > 2 * N and not tame):
            Z, restore = span(Z, keep=0 if stiffness < 1e6 else N)
            restores.append(restore)
        penalty = np.full(len(Z), l2)
        penalty[0] = 0
        if not tame:
            Z, penalty, restore = rescale(Z, l2)
            restores.append(restore)
        problem = Problem(Z, codes, K, penalty)
        W = np.zeros(problem.shape)
        if tame:
            prior = np.log(np.bincount(codes))
            W[:, 0] = prior - prior.sum() / K if K > 2 else prior[1] - prior[0]
        self.unpenalised = l2 == 0
        self.floor = l2 * min(1, D / (spread + 1e-300)) if tame else 0
        shortfall = STALLED
        if _newton_cost(N, problem.size) >= P["newton"]:
            W, loss, shortfall = self.quasi_newton(problem, W)
        if shortfall == STALLED and Z.dtype != float:
            problem = Problem(centre(X, float)[0], codes, K, penalty)
            if problem.size > MAX_HESSIAN:
                W, loss, shortfall = self.quasi_newton(problem, W)
        if shortfall == STALLED and problem.size <= MAX_HESSIAN:
            W, loss, shortfall = self.newton(problem, W)
        for restore in reversed(restores):
            W = restore(W)
        return W - W.sum(axis=0) / K if K > 2 else W * [[-0.5], [0.5]], loss, shortfall

    def newton(self, problem: Problem, W: Array) -> tuple[Array, float, str]:
        """Newton's method on all the points."""
        loss, G = problem.evaluate(W)
        goal = 1e-11 if self.unpenalised else 1e-7
        while not (shortfall := self._count(loss)):
            H = problem.hessian(W, problem.Z)
            step = np.linalg.solve(H, -G.ravel()).reshape(W.shape)
            decrement = -np.vdot(G, step)
            if abs(decrement) <= goal * loss:
                sound = _is_gentle(problem, W, step, problem.Z)
                if self.unpenalised and not (sound and _is_regular(H)):
                    return W, loss, SEPARABLE
                if sound:
                    return W + step, loss - decrement / 2, ""
            found = _search(problem, W, loss, step, -decrement, P["cn"], not self.unpenalised)
            if not found:
                return W, loss, SEPARABLE if self.unpenalised and not _is_regular(H) else STALLED
            W, loss, G = found
        return W, loss, shortfall

    def quasi_newton(self, problem: Problem, W: Array, rough: bool = False):
        N, p, (R, D), K = problem.N, problem.size, problem.shape, problem.K
        if N > 11 * P["warm"] * p and N > 5000 and not W[:, 1:].any():
            codes = problem.codes[::11]
            if np.bincount(codes, minlength=K).min() >= 10:
                few = Problem(
                    problem.Z[:, ::11].copy("K"),
                    codes,
                    K,
                    problem.penalty / 11 + 1e-3 * self.unpenalised,
                )
                W = Solver._rough(self, few, W)
        loss, G = problem.evaluate(W)
        each = 4e6 + N * (D * (12 + 3 * R) + 150 * K) * problem.Z.itemsize / 4
        counts = [
            min(N, 500 + 20 * K),
            min(N, max(P["m"] * D, 500, N // 100)),
            min(N, max(P["m"] * p, 500, N // 100)),
        ]
        costs = [
            1e7 + counts[0] * (D * (100 + 2 * R) + 300 * K),
            1.5e7 + counts[1] * D * (D + 100 + 2 * R) + 12 * D**3,
            1e7 + 2 * counts[2] * p * (p + 100) + 12 * p**3,
        ]
        costs = [c + 300 * N for c in costs]
        pairs: deque[tuple[Array, Array, float]] = deque(maxlen=P["mem"])
        spent, built, level, subset = 0.0, -np.inf, -1, max(P["sub"] * p, N // 16)
        reference = None
        while not (shortfall := self._count(loss)):
            spent += each
            if self.floor and not rough:
                bias = min(self.floor, float(problem.miss.sum()) / K / 100)
                bound = np.vdot(G[:, 1:], G[:, 1:]) / problem.penalty[1] + G[:, 0] @ G[:, 0] / bias
                if bound / 2 <= TOLERANCE * loss:
                    return W, loss, ""
            best = max(
                i
                for i in range(3)
                if i == 0
                or (costs[i] <= P["credit"] * (spent + each) and (i < 2 or p <= MAX_HESSIAN))
            )
            if best > level or (
                spent - built >= P["re"] * costs[level]
                and abs(problem.miss - reference).sum() > 0.1 * reference.sum()
            ):
                inverse, built, level = problem.inverse(W, best, counts[best]), spent, best
                reference = problem.miss.copy()
                if P["clear"] and level >= P["clear"] + (R > 1):
                    pairs.clear()
                if P["trace"]:
                    print("  build", level)
            step = -_two_loop(G, pairs, inverse)
            decrement = -np.vdot(G, step)
            if P["trace"]:
                print(
                    N, loss, decrement / loss, bound / 2 / loss if self.floor and not rough else ""
                )
            if rough and decrement < p / 2:
                return W + step, loss, ""
            if p <= MAX_HESSIAN:
                ratio = max(1, N / subset)
                if self.unpenalised and decrement < 1e-7 * loss or spent > 30 * _newton_cost(N, p):
                    break
                cost = _newton_cost(min(N, subset), p)
                if decrement * ratio < TOLERANCE * loss / 2 and (
                    not self.floor or cost < each * np.log10(bound / TOLERANCE / loss) / 2
                ):
                    if ratio < 2:
                        break
                    Z = problem.Z[:, :: int(ratio)].astype(float)
                    check = np.linalg.solve(problem.hessian(W, Z), -G.ravel()).reshape(W.shape)
                    if 0 <= -np.vdot(G, check) <= TOLERANCE * loss and _is_gentle(
                        problem, W, check, Z
                    ):
                        return W, loss, ""
                    subset *= 3
            elif decrement < 1e-15 * loss and problem.Z.dtype == float:
                return W, loss, ""
            found = _search(problem, W, loss, step, -decrement, P["c1"], not self.unpenalised)
            if not found:
                break
            s, y = found[0] - W, found[2] - G
            pairs.append((s, y, np.vdot(s, y)))
            W, loss, G = found
        return W, loss, shortfall or STALLED

    def _rough(self, few, W):
        other = Solver(30, False)
        other.unpenalised, other.floor = False, self.floor
        return other.quasi_newton(few, W, rough=True)[0]

    def _count(self, loss: float) -> str:
        """Begin a step, or say why not."""
        if self.unpenalised and loss < 0.5:  # below ln 2, every point is on its own side
            return SEPARABLE
        if self.steps == self.max_steps:
            return f"the fit did not converge in {self.steps} steps: raise max_iter"
        self.steps += 1
        if self.verbose:
            print(f"step {self.steps}: objective {loss:.9g}", flush=True)
        return ""


def _newton_cost(N: int, p: int) -> float:
    return 2.0 * N * p * (p + 100) + 5.0 * p**3


def _two_loop(G: Array, pairs: deque[tuple[Array, Array, float]], inverse: Inverse) -> Array:
    """L-BFGS: H⁻¹G, with a rough inverse corrected by the last few changes in the gradient."""
    shares = []
    for s, y, sy in reversed(pairs):
        shares.append(np.vdot(s, G) / sy)
        G = G - shares[-1] * y
    step = inverse(G)
    if pairs:
        _, y, sy = pairs[-1]
        step *= sy / np.vdot(y, inverse(y))
    for s, y, sy in pairs:
        step += (shares.pop() - np.vdot(y, step) / sy) * s
    return step


def _search(problem, W, before, step, slope, flat, extend):
    """Move along the step until the slope has flattened. None if that cannot be done."""
    low, high, size, low_slope = 0.0, np.inf, 1.0, slope
    noise = 1e-6 if problem.Z.itemsize == 4 else 1e-13
    for _ in range(60 if slope < 0 else 0):
        moved = W + size * step
        loss, G = problem.evaluate(moved)
        now = np.vdot(G, step)
        if P["trace"]:
            print("      try", size, now / slope)
        if not (loss <= before * (1 + noise) and now <= -flat * slope):
            high, high_slope = size, now
        elif now < flat * slope and (extend or now < 0.9 * slope):
            low, low_slope = size, now
        else:
            return moved, loss, G
        if high == np.inf:
            size *= min(4, max(2, slope / (slope - now))) if now > slope else 4
        else:
            share = low_slope / (low_slope - high_slope)
            size = low + (high - low) * (min(0.7, max(0.1, share)) if loss < 2 * before else 0.1)
    return None


def _is_gentle(problem: Problem, W: Array, step: Array, Z: Array) -> bool:
    """Whether the step, to first order, leaves every probability above half its value."""
    width = 2**17 // problem.K
    for n in range(0, Z.shape[1], width):
        part = Z[:, n : n + width]
        Y, change = (
            problem.probabilities(W, part),
            (step if problem.K > 2 else step * [[-0.5], [0.5]]) @ part,
        )
        change -= (Y * change).sum(axis=0)
        if (Y * (change + 0.5)).min() < -1e-300:
            return False
    return True


def _is_regular(H: Array) -> bool:
    scale = np.sqrt(H.diagonal())
    return bool(np.linalg.eigvalsh(H / scale / scale[:, None])[0] > 1e-13)
