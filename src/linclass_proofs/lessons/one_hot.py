"""The borders and regions that K scores make."""

from ..definitions import SCORES
from ..derivation import Chain, Derivation
from ..formula import Group, Quantity
from ..given import Let
from ..notation import D, W, a, bias, j, k, p, q, x

PAIRWISE_BOUNDARY = Derivation(
    given=[SCORES],
    chains=[
        Chain(
            a[k] - a[j],
            (Group(W[:, k].T @ x + bias[k]) - (W[:, j].T @ x + bias[j]), "put in the two scores"),
            (W[:, k].T @ x - W[:, j].T @ x + bias[k] - bias[j], "drop the brackets and reorder"),
            (
                (W[:, k] - W[:, j]).T @ x + (bias[k] - bias[j]),
                "take out x: a two-class discriminant",
            ),
        )
    ],
)

theta, z = Quantity(r"\theta"), Quantity("z", D)
between = theta * p + (1 - theta) * q
CONVEX_REGIONS = Derivation(
    given=[Let(a(x), SCORES.right), Let(z, between)],
    chains=[
        Chain(
            a[k](z),
            (W[:, k].T @ between + bias[k], "the score of a point on the segment from q to p"),
            (theta * (W[:, k].T @ p) + (1 - theta) * (W[:, k].T @ q) + bias[k], "multiply out"),
            (
                theta * (W[:, k].T @ p + bias[k]) + (1 - theta) * (W[:, k].T @ q + bias[k]),
                "share out the bias: θ and 1 − θ add up to one",
            ),
            (theta * a[k](p) + (1 - theta) * a[k](q), "each bracket is the score at one end"),
        )
    ],
)

DERIVATIONS = {"pairwise-boundary": PAIRWISE_BOUNDARY, "convex-regions": CONVEX_REGIONS}
