"""Newton's step, and the direction in which the loss has no curvature."""

from ..definitions import BATCH_MODEL
from ..derivation import Chain, Derivation
from ..formula import Filled, Quantity, Size
from ..functions import Delta, Partial, Sum
from ..given import Equation, Let, Symmetric
from ..notation import E, W, X, Y, d, d2, half, j, k, n, zero

P = Size("P")  # the number of weights, laid out as one long vector
g, H, s, Q = Quantity("g", P), Quantity("H", P, P), Quantity("s", P), Quantity("Q")

NEWTON_STEP = Derivation(
    given=[Let(Q, E + g.T @ s + half * (s.T @ H @ s)), Symmetric(H), Equation(H @ s, -g)],
    chains=[
        Chain(
            Partial(Q, s),
            (
                g + half * Partial(s.T @ H @ s, s),
                "E is a constant, and the linear term has gradient g",
            ),
            (g + half * (H @ s + H.T @ s), "the product rule: s appears on both sides of H"),
            (g + H @ s, "H is symmetric"),
            (Filled(0, P), "Newton's step is the s that solves Hs = −g"),
        )
    ],
)

HESSIAN_SINGULAR = Derivation(
    given=BATCH_MODEL,
    chains=[
        Chain(
            Sum(j, Y[n, k] * (Delta(k, j) - Y[n, j])),
            (
                Y[n, k] * (1 - Sum(j, Y[n, j])),
                "sum a row of one point's Jacobian; δ is 1 just once",
            ),
            (zero, "the probabilities sum to one"),
        ),
        Chain(
            Sum(j, Partial(Partial(E, W[d, k]), W[d2, j])),
            (
                Sum(n, X[n, d] * X[n, d2] * Sum(j, Y[n, k] * (Delta(k, j) - Y[n, j]))),
                "put in the Hessian, and sum over the classes first",
            ),
            (zero, "every inner sum is zero"),
        ),
    ],
)

DERIVATIONS = {"newton-step": NEWTON_STEP, "hessian-singular": HESSIAN_SINGULAR}
