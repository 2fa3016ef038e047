"""How `SoftmaxRegression` finds the optimum, and knows that it has.

Two facts bound the loss still to be gained. With a penalty λ, it is at most ‖g‖² / 2λ. And it is
at most the Newton decrement gᵀH⁻¹g, even with H from a subset of the points, provided that the
Newton step takes none of their probabilities below zero, to first order. Without a penalty, a
step that leaves them all positive also shows that an optimum exists.
"""

from collections import deque

import numpy as np

from linclass.arrays import Array
from linclass.coordinates import prepare
from linclass.fast_objective import FastObjective, per_class
from linclass.losses import cross_entropy
from linclass.preconditioner import Inverse, rough_inverse

TOLERANCE = 9e-7
MAX_HESSIAN = 4000  # unknowns
SMALL = 1e7  # Newton's method is the quickest while a step costs less than this
SEPARABLE = (
    "no optimum exists: a hyperplane separates some of the classes, wholly or in part, so with "
    "l2=0 the loss keeps falling as the weights grow. Set l2 > 0"
)
STALLED = "the fit did not converge: rounding error stopped it. Raise l2, or look in X for outliers"

Outcome = tuple[Array, float, str]  # weights, objective, and why the fit fell short, if it did
Memory = deque[tuple[Array, Array, float]]  # changes in W and in G, and their product


class Solver:
    """One fit, which counts its steps."""

    def __init__(self, l2: float, max_steps: int, verbose: bool = False) -> None:
        self.l2, self.max_steps, self.verbose, self.steps = l2, max_steps, verbose, 0
        self.floor = 0.0  # a cautious curvature for the bias; 0 if the penalty bounds nothing

    @np.errstate(all="ignore")  # a trial step may overflow, and is then shortened
    def fit(self, X: Array, codes: np.ndarray, K: int) -> Outcome:
        """Minimise the objective. The weights are (K, D + 1), bias first."""
        R = K if K > 2 else 1
        small = _newton_cost(len(X), R * (X.shape[1] + 1)) < SMALL
        l2 = self.l2 if K > 2 else self.l2 / 2
        Z, penalty, self.floor, restore = prepare(X, l2, R, double=small)
        E, shortfall = FastObjective(Z, codes, K, penalty), STALLED
        W = np.zeros(E.shape)
        if self.floor:
            prior = np.log(np.bincount(codes))
            W[:, 0] = prior - prior.sum() / K if K > 2 else prior[1] - prior[0]
        if _newton_cost(E.N, E.size) >= SMALL:
            W, loss, shortfall = self.quasi_newton(E, self.warm_start(E, W))
        if shortfall == STALLED and Z.dtype != float:
            del E, Z
            E = FastObjective(prepare(X, l2, R, double=True)[0], codes, K, penalty)
            if E.size > MAX_HESSIAN:
                W, loss, shortfall = self.quasi_newton(E, W)
        if shortfall == STALLED and E.size <= MAX_HESSIAN:
            W, loss, shortfall = self.newton(E, W)
        W = per_class(restore(W))
        # On extreme features or offsets, converting back can cost precision.
        if not shortfall and (not self.floor or abs(W[:, 0]).max() > 1e7):
            reached = _objective(X, codes, W, self.l2)
            loss, shortfall = reached, "" if reached <= loss * (1 + TOLERANCE) else STALLED
        return W, loss, shortfall

    def newton(self, E: FastObjective, W: Array) -> Outcome:
        """Newton's method on all the points."""
        loss, G = E.evaluate(W)
        while not (shortfall := self._begin_step(loss)):
            H, step, decrement = _newton_step(E, G, slice(None))
            if abs(decrement) <= (1e-7 if self.l2 else 1e-11) * loss:
                if E.is_gentle(step, slice(None)) and (self.l2 or _is_regular(H)):
                    return W + step, loss - decrement / 2, ""
                if not self.l2:
                    return W, loss, SEPARABLE
            found = _search(E, W, loss, step, -decrement, flat=0.25 if self.l2 else 0.9)
            if not found:  # rounding can spoil H, when an outlier dominates it
                _, step, decrement = _newton_step(E, G, slice(None), damping=1e-9)
                found = _search(E, W, loss, step, -decrement, flat=0.9)
            if not found:
                return W, loss, STALLED if self.l2 or _is_regular(H) else SEPARABLE
            W, loss, G = found
        return W, loss, shortfall

    def warm_start(self, E: FastObjective, W: Array) -> Array:
        """A rough fit to one point in eleven, if there are plenty."""
        codes = E.codes[::11]
        if len(codes) < max(500, 10 * E.size) or np.bincount(codes, minlength=E.K).min() < 10:
            return W
        few = FastObjective(
            E.Z[:, ::11].copy("K"), codes, E.K, E.penalty / 11 + 1e-3 * (not self.l2)
        )
        return Solver(1, max_steps=30).quasi_newton(few, self.warm_start(few, W), rough=True)[0]

    def quasi_newton(self, E: FastObjective, W: Array, rough: bool = False) -> Outcome:
        """L-BFGS on a rough H⁻¹, which is improved once the steps have cost as much as that."""
        loss, G = E.evaluate(W)
        step_cost, counts, costs = _costs(E)
        memory: Memory = deque(maxlen=10)
        spent, level, stale_after, stale_below = step_cost, -1, 0.0, 0.0
        patience = min((20 if self.floor else 3) * _newton_cost(E.N, E.size), 2000 * step_cost)
        stride = max(1, min(16, E.N // (40 * E.size)))
        while not (shortfall := self._begin_step(loss)):
            spent += step_cost
            goal, bound = TOLERANCE * loss, np.inf if rough else self._penalty_bound(E, G)
            if bound <= goal:
                return W, loss, ""
            best = int(costs[1] <= 1.5 * spent)
            if best > level or (spent >= stale_after and loss < stale_below):
                level, inverse = best, rough_inverse(E, counts[best], full=bool(best))
                stale_after, stale_below = spent + 3 * costs[best], loss / 1.3
                if level and E.K == 2:  # it is now better than they are
                    memory.clear()
            step = -_two_loop(G, memory, inverse)
            decrement = -float(np.vdot(G, step))
            if rough and decrement < E.size / 2:
                return W + step, loss, ""
            if E.size > MAX_HESSIAN:
                if decrement < 1e-15 * loss and E.Z.dtype == float:
                    return W, loss, "" if self.l2 or E.is_gentle(step, slice(None)) else SEPARABLE
            elif spent > patience or (not self.l2 and decrement < goal):
                break
            elif 2 * stride * decrement < goal and (  # is a Hessian cheaper than more steps?
                _newton_cost(E.N // stride, E.size) < step_cost * np.log10(bound / goal) / 2
            ):
                if stride == 1:
                    break
                _, check, most = _newton_step(E, G, slice(None, None, stride))
                if 0 <= most <= goal and E.is_gentle(check, slice(None, None, stride)):
                    return W, loss, ""
                stride = stride // 4 or 1
            found = _search(E, W, loss, step, -decrement, flat=0.9)
            if not found:
                break
            s, y = found[0] - W, found[2] - G
            memory.append((s, y, float(np.vdot(s, y))))
            W, loss, G = found
        return W, loss, shortfall or STALLED

    def _penalty_bound(self, E: FastObjective, G: Array) -> float:
        """‖g‖² / 2λ. The bias has no penalty, so it is given a cautious curvature instead."""
        if not self.floor:
            return np.inf
        bias = np.minimum(self.floor, E.miss.sum() / E.K / 100)
        return float(np.vdot(G, G) / E.penalty[-1] + G[:, 0] @ G[:, 0] / bias) / 2

    def _begin_step(self, loss: float) -> str:
        """Count a step, or say why there can be no more."""
        if not self.l2 and loss < 0.5:  # below ln 2, every point is on its own side
            return SEPARABLE
        if self.steps == self.max_steps:
            return f"the fit did not converge in {self.steps} steps: raise max_iter"
        self.steps += 1
        if self.verbose:
            print(f"step {self.steps}: objective {loss:.9g}", flush=True)
        return ""


def _objective(X: Array, codes: np.ndarray, W: Array, l2: float) -> float:
    """The objective in the units of X, by the plain formula."""
    loss = float(np.sum((np.sqrt(l2) * W[:, 1:]) ** 2)) / 2
    for n in range(0, len(X), 4096):
        T = codes[n : n + 4096, None] == np.arange(len(W))
        loss += cross_entropy(X[n : n + 4096] @ W[:, 1:].T + W[:, 0], T)
    return loss


def _newton_step(
    E: FastObjective, G: Array, rows: slice, damping: float = 1e-15
) -> tuple[Array, Array, float]:
    H = E.hessian(rows, damping=damping)
    step = np.asarray(np.linalg.solve(H, -G.ravel()), float).reshape(G.shape)
    return H, step, -float(np.vdot(G, step))


def _two_loop(G: Array, memory: Memory, inverse: Inverse) -> Array:
    """H⁻¹G, with the rough inverse corrected by the last few changes in the gradient."""
    shares = []
    for s, y, sy in reversed(memory):
        shares.append(np.vdot(s, G) / sy)
        G = G - shares[-1] * y
    step = inverse(G)
    if memory:
        _, y, sy = memory[-1]
        step *= sy / np.vdot(y, inverse(y))
    for s, y, sy in memory:
        step += (shares.pop() - np.vdot(y, step) / sy) * s
    return step


def _search(
    E: FastObjective, W: Array, before: float, step: Array, slope: float, flat: float
) -> tuple[Array, float, Array] | None:
    """Lengthen or shorten the step until the slope has flattened. None if it never does."""
    size, low, high, low_slope = 1.0, 0.0, np.inf, slope
    noise = 1e-6 if E.Z.itemsize == 4 else 1e-13
    for _ in range(60 if slope < 0 else 0):
        moved = W + size * step
        loss, G = E.evaluate(moved)
        now = np.vdot(G, step).item()
        if not (loss <= before * (1 + noise) and now <= -0.9 * slope):
            high, high_slope = size, now
        elif now < flat * slope:
            low, low_slope = size, now
        else:
            return moved, loss, G
        if high == np.inf:
            size *= 2 if now > slope / 2 else 4
        else:
            secant = low_slope / (low_slope - high_slope) if loss < 2 * before else 0
            size = low + (high - low) * min(0.7, max(0.1, secant))
    return None


def _is_regular(H: Array) -> bool:
    scale = np.sqrt(H.diagonal())
    return bool(np.linalg.eigvalsh(H / scale / scale[:, None])[0] > 1e-13)


# Costs are rough counts of arithmetic operations. They choose the route, never the result.


def _newton_cost(N: int, unknowns: int) -> float:
    return 2.0 * N * unknowns * (unknowns + 100) + 5.0 * unknowns**3


def _costs(E: FastObjective) -> tuple[float, list[int], list[float]]:
    """The cost of a step; then sample sizes and costs for a diagonal and a full rough inverse."""
    R, D = E.shape
    step = 4e6 + E.N * (D * (12 + 3 * R) + 150 * E.K) * E.Z.itemsize / 4
    overhead = 2 * E.size + 300 * E.K + 2000
    diagonal, full = 100 * D + overhead, D * (D + 100) + overhead  # for each point
    few = min(E.N, max(500, int(step / diagonal)))
    many = min(E.N, max(500, int(step / full), 24 * D))
    return step, [few, many], [6e6 + few * diagonal, 6e6 + many * full + 15 * D**3 + 2000 * D**2]
