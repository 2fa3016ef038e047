"""The geometry of the boundary, in any number of dimensions."""

from ..definitions import DISCRIMINANT
from ..derivation import Chain, Derivation
from ..formula import Filled, Group, Quantity
from ..functions import Norm
from ..given import Equation, Let, Nonzero, Positive
from ..notation import D, c, f, p, q, w, w0, x, zero

r, r0, foot = Quantity("r"), Quantity("r", sub="0"), Quantity("x", D, sub=r"\perp")
length, origin = Norm(w), Filled(0, D)

ORTHOGONALITY = Derivation(
    given=[DISCRIMINANT, Equation(f(p), zero), Equation(f(q), zero)],
    chains=[
        Chain(
            w.T @ (p - q),
            (w.T @ p - w.T @ q, "multiply out the bracket"),
            (Group(w.T @ p + w0) - (w.T @ q + w0), "add and subtract the bias"),
            (f(p) - f(q), "each bracket is a score"),
            (zero, "both points are on the boundary"),
        )
    ],
)

SIGNED_DISTANCE = Derivation(
    given=[DISCRIMINANT, Nonzero(w), Let(x, foot + r * (w / length)), Equation(f(foot), zero)],
    chains=[
        Chain(
            f(x),
            (w.T @ (foot + r * (w / length)) + w0, "put x into the score"),
            (w.T @ foot + w0 + r * (w.T @ w / length), "multiply out, and move the bias forward"),
            (f(foot) + r * (length**2 / length), "the first two terms are a score; wᵀw is ‖w‖²"),
            (r * length, "the foot is on the boundary; cancel one ‖w‖"),
        ),
        Chain(r, (f(x) / length, "divide by ‖w‖, which is not zero")),
    ],
)

ORIGIN_DISTANCE = Derivation(
    given=[DISCRIMINANT, Nonzero(w), Let(r0, f(origin) / length)],
    chains=[
        Chain(
            r0,
            (f(origin) / length, "the signed distance, at the origin"),
            ((w.T @ origin + w0) / length, "put in the score"),
            (w0 / length, "a dot product with the zero vector is zero"),
        )
    ],
)

PROJECTION = Derivation(
    given=[DISCRIMINANT, Nonzero(w), Let(r, f(x) / length), Let(foot, x - r * (w / length))],
    chains=[
        Chain(
            foot,
            (
                x - f(x) / length * (w / length),
                "walk back the signed distance along the unit normal",
            ),
            (x - f(x) / length**2 * w, "join the two denominators"),
        ),
        Chain(
            f(foot),
            (w.T @ (x - f(x) / length**2 * w) + w0, "to check, put that point into the score"),
            (
                w.T @ x + w0 - f(x) / length**2 * (w.T @ w),
                "multiply out, and move the bias forward",
            ),
            (f(x) - f(x), "the first two terms are f(x); wᵀw cancels ‖w‖²"),
            (zero, "so the point is on the boundary"),
        ),
    ],
    conclusions=2,
)

SCALING = Derivation(
    given=[DISCRIMINANT, Nonzero(w), Positive(c)],
    chains=[
        Chain(
            ((c * w).T @ x + c * w0) / Norm(c * w),
            (c * (w.T @ x + w0) / Norm(c * w), "take c out of the numerator"),
            (
                c * f(x) / (c * length),
                "the bracket is the score; a positive c comes out of the norm",
            ),
            (f(x) / length, "cancel c"),
        )
    ],
)

DERIVATIONS = {
    "orthogonality": ORTHOGONALITY,
    "signed-distance": SIGNED_DISTANCE,
    "origin-distance": ORIGIN_DISTANCE,
    "projection": PROJECTION,
    "scaling": SCALING,
}
