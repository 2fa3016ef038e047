"""What one perceptron update does. These are the identities behind the mistake bound."""

from ..definitions import PERCEPTRON_STEP
from ..derivation import Chain, Derivation
from ..formula import Quantity
from ..functions import Norm
from ..given import PlusOrMinusOne
from ..notation import TILDE, D_folded, label, w_folded, w_next, x_folded

u = Quantity("u", D_folded, mark=TILDE)
UPDATE = [PERCEPTRON_STEP, PlusOrMinusOne(label)]
updated, score = w_folded + label * x_folded, w_folded.T @ x_folded

PERCEPTRON_UPDATE = Derivation(
    given=UPDATE,
    chains=[
        Chain(
            label * (w_next.T @ x_folded),
            (label * (updated.T @ x_folded), "put in the update"),
            (label * score + label**2 * (x_folded.T @ x_folded), "multiply out"),
            (
                label * score + Norm(x_folded) ** 2,
                "t² is 1; a vector dotted with itself is its squared length",
            ),
        )
    ],
)

ALIGNMENT = Derivation(
    given=[PERCEPTRON_STEP],
    chains=[
        Chain(
            u.T @ w_next,
            (u.T @ updated, "put in the update"),
            (u.T @ w_folded + label * (u.T @ x_folded), "multiply out"),
        )
    ],
)

LENGTH = Derivation(
    given=UPDATE,
    chains=[
        Chain(
            Norm(w_next) ** 2,
            (updated.T @ updated, "a squared length is a dot product; put in the update"),
            (
                w_folded.T @ w_folded + 2 * label * score + label**2 * (x_folded.T @ x_folded),
                "multiply out; the two cross terms are equal",
            ),
            (
                Norm(w_folded) ** 2 + 2 * label * score + Norm(x_folded) ** 2,
                "t² is 1; write the outer terms as squared lengths",
            ),
        )
    ],
)

DERIVATIONS = {
    "perceptron-update": PERCEPTRON_UPDATE,
    "perceptron-alignment": ALIGNMENT,
    "perceptron-length": LENGTH,
}
