"""What a linear score cannot do, and why stacking two of them does not help."""

from ..derivation import Chain, Derivation
from ..formula import Group, Quantity, Size
from ..given import Let
from ..notation import D, K, a, bias, w, w0, x

x1, x2 = Quantity("x", sub="1"), Quantity("x", sub="2")
f = Quantity("f", of=(x1, x2))

XOR = Derivation(
    given=[Let(f(x1, x2), w[1] * x1 + w[2] * x2 + w0)],
    chains=[
        Chain(
            f(0, 0) + f(1, 1),
            (w0 + (w[1] + w[2] + w0), "the scores of two opposite corners"),
            (Group(w[1] + w0) + (w[2] + w0), "regroup the same four terms"),
            (f(1, 0) + f(0, 1), "these are the scores of the other two corners"),
        )
    ],
    at={D: 2},
)

M = Size("M")  # the number of hidden features
h, V, v0 = Quantity("h", M), Quantity("V", D, M), Quantity("v", M, sub="0")
W = Quantity("W", M, K)

STACKED_LAYERS = Derivation(
    given=[Let(h, V.T @ x + v0), Let(a, W.T @ h + bias)],
    chains=[
        Chain(
            a,
            (W.T @ (V.T @ x + v0) + bias, "put the first layer into the second"),
            (W.T @ V.T @ x + W.T @ v0 + bias, "multiply out"),
            ((V @ W).T @ x + (W.T @ v0 + bias), "one weight matrix and one bias: a single layer"),
        )
    ],
)

DERIVATIONS = {"xor": XOR, "stacked-layers": STACKED_LAYERS}
