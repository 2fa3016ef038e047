"""What gradient descent leaves unchanged."""

from ..definitions import BATCH_MODEL
from ..derivation import Chain, Derivation
from ..functions import Partial, Sum
from ..notation import E, T, W, X, Y, d, k, n, one, zero

ERRORS_SUM_TO_ZERO = Derivation(
    given=BATCH_MODEL,
    chains=[
        Chain(
            Sum(k, Y[n, k] - T[n, k]),
            (Sum(k, Y[n, k]) - Sum(k, T[n, k]), "split the sum"),
            (one - 1, "the probabilities sum to one, and so do the targets"),
            (zero, "so each point's errors cancel"),
        ),
        Chain(
            Sum(k, Partial(E, W[d, k])),
            (Sum(k, Sum(n, X[n, d] * (Y[n, k] - T[n, k]))), "put in the gradient"),
            (Sum(n, X[n, d] * Sum(k, Y[n, k] - T[n, k])), "sum over the classes first"),
            (zero, "every inner sum is zero"),
        ),
    ],
    conclusions=2,
)

DERIVATIONS = {"errors-sum-to-zero": ERRORS_SUM_TO_ZERO}
