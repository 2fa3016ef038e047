"""Softmax, and its relatives the sigmoid and log-sum-exp."""

from ..definitions import LOG_SUM_EXP, SCORES, SIGMOID, SOFTMAX
from ..derivation import Chain, Derivation
from ..formula import Index, Quantity
from ..functions import Exp, Ln, Sum
from ..given import Let
from ..notation import K, W, a, bias, c, j, k, lse, one, sigma, x, y

m = Quantity("m")
i = Index("i", K)
normaliser = Sum(j, Exp(a[j]))

SUMS_TO_ONE = Derivation(
    given=[SOFTMAX],
    chains=[
        Chain(
            Sum(k, y[k]),
            (Sum(k, Exp(a[k]) / normaliser), "put in the definition of softmax"),
            (Sum(k, Exp(a[k])) / normaliser, "every term has the same denominator"),
            (one, "the two sums differ only in the name of their index"),
        )
    ],
)

SHIFT = Derivation(
    given=[SOFTMAX],
    chains=[
        Chain(
            Exp(a[k] + c) / Sum(j, Exp(a[j] + c)),
            (Exp(c) * Exp(a[k]) / Sum(j, Exp(c) * Exp(a[j])), "a sum in an exponent is a product"),
            (Exp(c) * Exp(a[k]) / (Exp(c) * normaliser), "take the common factor out of the sum"),
            (Exp(a[k]) / normaliser, "cancel it"),
            (y[k], "this is the softmax of the unshifted scores"),
        )
    ],
)

SIGMOID_TWO_CLASSES = Derivation(
    given=[SOFTMAX, SIGMOID],
    chains=[
        Chain(
            y[1],
            (Exp(a[1]) / (Exp(a[1]) + Exp(a[2])), "softmax with two classes"),
            (1 / (1 + Exp(a[2]) / Exp(a[1])), "divide top and bottom by the numerator"),
            (1 / (1 + Exp(-(a[1] - a[2]))), "dividing exponentials subtracts their exponents"),
            (sigma(a[1] - a[2]), "this is the sigmoid of the gap between the scores"),
        )
    ],
    at={K: 2},
)

LOG_ODDS = Derivation(
    given=[SCORES, Let(y[k], Exp(a[k]) / Sum(i, Exp(a[i])))],
    chains=[
        Chain(
            Ln(y[k] / y[j]),
            (Ln(Exp(a[k]) / Exp(a[j])), "the two probabilities share a denominator, which cancels"),
            (Ln(Exp(a[k] - a[j])), "dividing exponentials subtracts their exponents"),
            (a[k] - a[j], "the logarithm undoes the exponential"),
            ((W[:, k] - W[:, j]).T @ x + (bias[k] - bias[j]), "put in the scores: linear in x"),
        )
    ],
)

LOG_SUM_EXP_SHIFT = Derivation(
    given=[LOG_SUM_EXP],
    chains=[
        Chain(
            lse(a),
            (
                Ln(Sum(j, Exp(m) * Exp(a[j] - m))),
                "in the definition, add and subtract any number m in each exponent",
            ),
            (Ln(Exp(m) * Sum(j, Exp(a[j] - m))), "take the common factor out of the sum"),
            (Ln(Exp(m)) + Ln(Sum(j, Exp(a[j] - m))), "the logarithm of a product is a sum"),
            (m + Ln(Sum(j, Exp(a[j] - m))), "the logarithm undoes the exponential"),
        )
    ],
)

DERIVATIONS = {
    "softmax-sums-to-one": SUMS_TO_ONE,
    "softmax-shift": SHIFT,
    "sigmoid-two-classes": SIGMOID_TWO_CLASSES,
    "log-odds": LOG_ODDS,
    "log-sum-exp-shift": LOG_SUM_EXP_SHIFT,
}
