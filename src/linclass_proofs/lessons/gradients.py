"""From the softmax Jacobian to the gradient in the weights."""

from ..definitions import BATCH_MODEL, POINT_MODEL
from ..derivation import Chain, Derivation
from ..formula import Group, Index, Quantity
from ..functions import Delta, Exp, Ln, Partial, Sum
from ..given import Let
from ..notation import A, E, K, T, W, X, Y, a, bias, d, d2, j, k, n, t, y

S = Quantity("S")
i = Index("i", K)

JACOBIAN = Derivation(
    given=[Let(S, Sum(i, Exp(a[i]))), Let(y[k], Exp(a[k]) / S)],
    chains=[
        Chain(
            Partial(y[k], a[j]),
            (Partial(Exp(a[k]) / S, a[j]), "put in softmax, with S for its denominator"),
            (
                1 / S * Partial(Exp(a[k]), a[j]) - Exp(a[k]) / S**2 * Partial(S, a[j]),
                "the quotient rule",
            ),
            (
                Delta(k, j) * Exp(a[k]) / S - Exp(a[k]) * Exp(a[j]) / S**2,
                "the numerator moves only if j = k; one term of S moves",
            ),
            (Delta(k, j) * y[k] - y[k] * y[j], "each exponential over S is a probability"),
            (y[k] * (Delta(k, j) - y[j]), "take out the common factor"),
        )
    ],
)

BY_JACOBIAN = Derivation(
    given=POINT_MODEL,
    chains=[
        Chain(
            Partial(E, a[k]),
            (
                Sum(j, Partial(E, y[j]) * Partial(y[j], a[k])),
                "the chain rule: one score moves every probability",
            ),
            (-Sum(j, t[j] / y[j] * Partial(y[j], a[k])), "the derivative of ln y is 1/y"),
            (-Sum(j, t[j] / y[j] * y[j] * (Delta(j, k) - y[k])), "put in the Jacobian"),
            (
                Sum(j, t[j] * (y[k] - Delta(j, k))),
                "cancel, and take the minus sign into the bracket",
            ),
            (y[k] * Group(Sum(j, t[j])) - t[k], "split the sum; δ keeps only the term j = k"),
            (y[k] - t[k], "the targets sum to one"),
        )
    ],
)

BY_LOG_SUM_EXP = Derivation(
    given=POINT_MODEL,
    chains=[
        Chain(
            Partial(E, a[k]),
            (
                Partial(Ln(Sum(j, Exp(a[j]))) - Sum(j, t[j] * a[j]), a[k]),
                "write the loss from the logits",
            ),
            (
                Partial(Group(Ln(Sum(j, Exp(a[j])))), a[k]) - t[k],
                "only the term j = k of the second sum moves",
            ),
            (
                Exp(a[k]) / Sum(j, Exp(a[j])) - t[k],
                "the chain rule: one over the sum, times its one moving term",
            ),
            (y[k] - t[k], "the fraction is softmax"),
        )
    ],
)

WEIGHT_GRADIENT = Derivation(
    given=BATCH_MODEL,
    chains=[
        Chain(
            Partial(A[n, j], W[d, k]),
            (Partial(bias[j] + Sum(d2, X[n, d2] * W[d2, j]), W[d, k]), "write out one score"),
            (Delta(j, k) * X[n, d], "the weight appears once, and only in its own class's score"),
        ),
        Chain(
            Partial(E, W[d, k]),
            (
                Sum(n, Sum(j, Partial(E, A[n, j]) * Partial(A[n, j], W[d, k]))),
                "the chain rule, through every score of every point",
            ),
            (
                Sum(n, Sum(j, (Y[n, j] - T[n, j]) * Delta(j, k) * X[n, d])),
                "put in both derivatives",
            ),
            (Sum(n, X[n, d] * (Y[n, k] - T[n, k])), "δ keeps only the term j = k"),
            (
                Sum(n, X.T[d, n] * (Y - T)[n, k]),
                "transpose X, so that the summed index n is in the middle",
            ),
        ),
        Chain(Partial(E, W), (X.T @ (Y - T), "that sum is entry (d, k) of a matrix product")),
    ],
)

BIAS_GRADIENT = Derivation(
    given=BATCH_MODEL,
    chains=[
        Chain(
            Partial(E, bias[k]),
            (
                Sum(n, Sum(j, Partial(E, A[n, j]) * Partial(A[n, j], bias[k]))),
                "the chain rule, through every score of every point",
            ),
            (
                Sum(n, Sum(j, (Y[n, j] - T[n, j]) * Delta(j, k))),
                "a bias moves its own class's score, one for one",
            ),
            (
                Sum(n, Y[n, k] - T[n, k]),
                "δ keeps only the term j = k: the sum of column k of Y − T",
            ),
        )
    ],
)

DERIVATIONS = {
    "softmax-jacobian": JACOBIAN,
    "logit-gradient-jacobian": BY_JACOBIAN,
    "logit-gradient-log-sum-exp": BY_LOG_SUM_EXP,
    "weight-gradient": WEIGHT_GRADIENT,
    "bias-gradient": BIAS_GRADIENT,
}
