"""Where the loss comes from, and other ways to write it."""

from ..definitions import BINARY_CROSS_ENTROPY, CROSS_ENTROPY, LIKELIHOOD, LOG_SUM_EXP, POINT_MODEL
from ..derivation import Chain, Derivation
from ..formula import Number
from ..functions import Exp, Ln, Product, Sum
from ..given import Let, Positive
from ..notation import E, E_binary, K, T, Y, a, c, j, k, likelihood, lse, n, one, t, y

FROM_LIKELIHOOD = Derivation(
    given=[LIKELIHOOD, CROSS_ENTROPY, Positive(Y[n, k])],
    chains=[
        Chain(
            -Ln(likelihood),
            (-Ln(Product(n, Product(k, Y[n, k] ** T[n, k]))), "put in the likelihood"),
            (
                -Sum(n, Sum(k, Ln(Y[n, k] ** T[n, k]))),
                "the logarithm turns each product into a sum",
            ),
            (-Sum(n, Sum(k, T[n, k] * Ln(Y[n, k]))), "the logarithm brings an exponent down"),
            (E, "this is the cross-entropy"),
        )
    ],
)

FROM_LOGITS = Derivation(
    given=[*POINT_MODEL, LOG_SUM_EXP],
    chains=[
        Chain(
            E,
            (-Sum(k, t[k] * Ln(Exp(a[k]) / Sum(j, Exp(a[j])))), "put softmax into the loss"),
            (-Sum(k, t[k] * (a[k] - lse(a))), "the logarithm of a quotient is a difference"),
            (
                lse(a) * Sum(k, t[k]) - Sum(k, t[k] * a[k]),
                "split the sum; LSE does not depend on k",
            ),
            (lse(a) - Sum(k, t[k] * a[k]), "the targets sum to one"),
        )
    ],
)

UNIFORM_LOSS = Derivation(
    given=[Let(a[k], c), *POINT_MODEL],
    chains=[
        Chain(
            y[k],
            (Exp(c) / (K * Exp(c)), "with equal scores, the denominator is K equal terms"),
            (one / K, "cancel"),
        ),
        Chain(
            E,
            (-Sum(k, t[k] * Ln(one / K)), "put these probabilities into the loss"),
            (Ln(K) * Sum(k, t[k]), "ln(1/K) is −ln K, the same in every term"),
            (Ln(K), "the targets sum to one"),
        ),
    ],
)

BINARY_DOUBLE = Derivation(
    given=[*POINT_MODEL, BINARY_CROSS_ENTROPY],
    chains=[
        Chain(
            E_binary,
            (
                E - Sum(k, (1 - t[k]) * Ln(1 - y[k])),
                "split the sum: its first half is the cross-entropy",
            ),
            (
                E - t[2] * Ln(1 - y[1]) - t[1] * Ln(1 - y[2]),
                "write out both terms; 1 − t₁ is t₂, and 1 − t₂ is t₁",
            ),
            (E - t[2] * Ln(y[2]) - t[1] * Ln(y[1]), "likewise 1 − y₁ is y₂, and 1 − y₂ is y₁"),
            (Number(2) * E, "the last two terms are the cross-entropy again"),
        )
    ],
    at={K: 2},
)

DERIVATIONS = {
    "likelihood": FROM_LIKELIHOOD,
    "cross-entropy-logits": FROM_LOGITS,
    "uniform-loss": UNIFORM_LOSS,
    "binary-double": BINARY_DOUBLE,
}
