"""The line that a discriminant draws, and the bias as one more weight."""

from ..definitions import DISCRIMINANT
from ..derivation import Chain, Derivation
from ..formula import Index
from ..functions import Fold, Sum
from ..given import Equation, Let, Nonzero
from ..notation import D, D_folded, d, f, w, w0, w_folded, x, x_folded, zero

SLOPE_INTERCEPT = Derivation(
    given=[DISCRIMINANT, Equation(f(x), zero), Nonzero(w[2])],
    chains=[
        Chain(zero, (w[1] * x[1] + w[2] * x[2] + w0, "the score is zero on the boundary")),
        Chain(w[2] * x[2], (-w[1] * x[1] - w0, "move the other two terms across")),
        Chain(
            x[2],
            ((-w[1] * x[1] - w0) / w[2], "divide by w₂, which is not zero"),
            (-(w[1] / w[2]) * x[1] - w0 / w[2], "split the fraction: slope and intercept"),
        ),
    ],
    at={D: 2},
)

d0 = Index("d", D_folded)
FOLD_BIAS = Derivation(
    given=[DISCRIMINANT, Let(w_folded, Fold(w0, w)), Let(x_folded, Fold(1, x))],
    chains=[
        Chain(
            w_folded.T @ x_folded,
            (Sum(d0, w_folded[d0] * x_folded[d0]), "write out the dot product, from place 0"),
            (
                w_folded[0] * x_folded[0] + Sum(d, w_folded[d] * x_folded[d]),
                "split off the first term",
            ),
            (w0 * 1 + Sum(d, w[d] * x[d]), "put in the entries of the two longer vectors"),
            (w.T @ x + w0, "the sum is the old dot product"),
            (f(x), "this is the score"),
        )
    ],
)

DERIVATIONS = {"slope-intercept": SLOPE_INTERCEPT, "fold-bias": FOLD_BIAS}
