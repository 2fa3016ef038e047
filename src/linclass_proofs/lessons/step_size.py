"""Curvature, and what it means for the size of a step."""

from ..definitions import BATCH_MODEL, POINT_MODEL, SCORES, descent_step
from ..derivation import Chain, Derivation
from ..formula import Group, Quantity
from ..functions import Delta, Diagonal, Partial, Sum
from ..given import Equation, Let
from ..notation import A, D, E, K, T, W, X, Y, a, bias, d, d2, eta, half, j, k, n, one, t, x, y

L, weight = Quantity("L"), Quantity("w")
step = descent_step(weight, E)

QUADRATIC_STEP = Derivation(
    given=[Let(E, half * L * weight**2), step],
    chains=[
        Chain(
            step.left,
            (
                weight - eta * Partial(half * L * weight**2, weight),
                "one step of gradient descent on the parabola",
            ),
            (weight - eta * L * weight, "differentiate"),
            ((one - eta * L) * weight, "take out w: each step multiplies it by the same number"),
        )
    ],
)

LOGIT_HESSIAN = Derivation(
    given=POINT_MODEL,
    chains=[
        Chain(
            Partial(Partial(E, a[k]), a[j]),
            (Partial(y[k] - t[k], a[j]), "put in the first derivative"),
            (Partial(y[k], a[j]), "the target is a constant"),
            (Delta(k, j) * y[k] - y[k] * y[j], "this is the softmax Jacobian"),
            ((Diagonal(y) - y @ y.T)[k, j], "as an entry of a matrix"),
        )
    ],
)

H, v, mean = Quantity("H", K, K), Quantity("v", K), Quantity("v", mark=r"\bar{%s}")
HESSIAN_VARIANCE = Derivation(
    given=[
        Let(H, Diagonal(y) - y @ y.T),
        Let(mean, Sum(k, y[k] * v[k])),
        Equation(Sum(k, y[k]), one),
    ],
    chains=[
        Chain(
            v.T @ H @ v,
            (v.T @ Diagonal(y) @ v - Group(v.T @ y) * Group(y.T @ v), "put in H and multiply out"),
            (
                Group(Sum(k, y[k] * v[k] ** 2)) - mean**2,
                "write out the first term; each bracket is the mean",
            ),
            (
                Group(Sum(k, y[k] * v[k] ** 2)) - 2 * mean**2 + mean**2,
                "subtract and add the squared mean",
            ),
            (
                Sum(k, y[k] * (v[k] ** 2 - 2 * mean * v[k] + mean**2)),
                "make one sum: Σ y v is the mean, and Σ y is one",
            ),
            (Sum(k, y[k] * (v[k] - mean) ** 2), "the bracket is a square, so this is a variance"),
        )
    ],
)

WEIGHT_HESSIAN = Derivation(
    given=BATCH_MODEL,
    chains=[
        Chain(
            Partial(Partial(E, W[d, k]), W[d2, j]),
            (Partial(Sum(n, X[n, d] * (Y[n, k] - T[n, k])), W[d2, j]), "put in the gradient"),
            (
                Sum(n, X[n, d] * Partial(Y[n, k], W[d2, j])),
                "only the probabilities depend on the weights",
            ),
            (
                Sum(n, X[n, d] * Partial(Y[n, k], A[n, j]) * Partial(A[n, j], W[d2, j])),
                "the chain rule: the weight moves only the score of class j",
            ),
            (
                Sum(n, X[n, d] * X[n, d2] * Y[n, k] * (Delta(k, j) - Y[n, j])),
                "the first factor is the Jacobian, and the second is a feature",
            ),
        )
    ],
)

mu = Quantity(r"\mu", D)
CENTRING = Derivation(
    given=[SCORES],
    chains=[
        Chain(
            a,
            (
                W.T @ (x - mu + mu) + bias,
                "in the scores, subtract and add any vector μ, such as the mean",
            ),
            (W.T @ (x - mu) + W.T @ mu + bias, "multiply out"),
            (
                W.T @ (x - mu) + (bias + W.T @ mu),
                "the same weights on centred features, with a new bias",
            ),
        )
    ],
)

DERIVATIONS = {
    "quadratic-step": QUADRATIC_STEP,
    "logit-hessian": LOGIT_HESSIAN,
    "hessian-variance": HESSIAN_VARIANCE,
    "weight-hessian": WEIGHT_HESSIAN,
    "centring": CENTRING,
}
