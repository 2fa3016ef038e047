"""The prover refuses what is false, meaningless, or true only under an assumption left out."""

import random
from dataclasses import replace

import pytest
import sympy as sp
from proofs.explicit import gaps, unknowns

from linclass_proofs import DERIVATIONS, ProofError
from linclass_proofs.definitions import DISCRIMINANT, POINT_LOSS, SOFTMAX, TARGET_SUMS_TO_ONE
from linclass_proofs.derivation import Chain, Derivation
from linclass_proofs.formula import (
    Entry,
    Index,
    Minus,
    Negative,
    Number,
    Over,
    Plus,
    Quantity,
    Times,
)
from linclass_proofs.functions import Delta, Exp, Ln, Norm, Partial, Product, Root, Sum
from linclass_proofs.given import Equation, Let, Nonzero, Positive
from linclass_proofs.notation import (
    D,
    E,
    K,
    T,
    W,
    X,
    Y,
    a,
    c,
    d,
    f,
    j,
    k,
    n,
    one,
    p,
    q,
    t,
    w,
    w_folded,
    x,
    x_folded,
    y,
    zero,
)

M = Quantity("M", K, K)
m = Index("m", K)


def claim(left, right, *given, at=None):
    return Derivation(list(given), [Chain(left, (right, ""))], at or {})


def accepted(derivation):
    try:
        derivation.prove("claim")
    except ProofError:
        return False
    return True


def mutants(formula):
    """The formula with one slip in it: a sign, a factor, an index or a part left out."""
    match formula:
        case Minus():
            yield Plus(*formula.args)
        case Plus():
            yield from (Minus(*formula.args), formula.args[0])
        case Negative() | Exp() | Ln():
            yield formula.args[0]
        case Times() | Over():
            yield from (formula.args[0], 2 * formula)
        case Sum() | Entry() | Quantity() | Partial():
            yield -formula
        case Number():
            yield Number(formula.value + 1)
        case Index() if formula in (j, k):
            yield j if formula == k else k
    for position, part in enumerate(formula.args):
        if not isinstance(part, Quantity) or isinstance(formula, Plus | Times | Over):
            for mutant in mutants(part):
                yield formula.func(*formula.args[:position], mutant, *formula.args[position + 1 :])


def holds_at_a_random_point(derivation, rng):
    for gap in gaps(derivation):
        point = {unknown: sp.Float(rng.uniform(0.1, 0.4), 30) for unknown in unknowns(gap)}
        if abs(gap.xreplace(point).evalf()) > 1e-12:
            return False
    return True


@pytest.mark.parametrize("name", DERIVATIONS)
def test_a_slip_in_a_step_is_refused_unless_it_is_harmless(name):
    derivation, rng, refused = DERIVATIONS[name], random.Random(name), 0
    for step in derivation.steps():
        slips = [*mutants(step.right)] or [-step.right]
        for slip in rng.sample(slips, min(2, len(slips))):
            mutated = claim(step.left, slip, *derivation.given, at=derivation.at)
            if accepted(mutated):
                assert holds_at_a_random_point(mutated, rng), slip.tex()
            else:
                refused += 1
    assert refused >= len(derivation.steps()) - 1


ASSUMPTIONS = [
    pytest.param(name, given, id=f"{name}-{position}")
    for name, derivation in DERIVATIONS.items()
    for position, given in enumerate(derivation.given)
    # The Hessian that hessian-singular quotes needs Σ t = 1, but its rows sum to zero regardless.
    if not isinstance(given, Let) and name != "hessian-singular"
]


@pytest.mark.parametrize(("name", "dropped"), ASSUMPTIONS)
def test_every_assumption_is_needed(name, dropped):
    derivation = DERIVATIONS[name]
    assert not accepted(
        replace(derivation, given=[g for g in derivation.given if g is not dropped])
    )


@pytest.mark.parametrize("name", ["slope-intercept", "sigmoid-two-classes", "binary-double", "xor"])
def test_a_result_for_two_is_refused_for_other_sizes(name):
    assert not accepted(replace(DERIVATIONS[name], at={}))


def test_binary_cross_entropy_is_not_double_for_three_classes():
    (result,) = DERIVATIONS["binary-double"].results()
    given = DERIVATIONS["binary-double"].given
    assert accepted(claim(result.left, result.right, *given, at={K: 2}))
    assert not accepted(claim(result.left, result.right, *given, at={K: 3}))


# Each row: a formula, what it equals, a tempting wrong answer, and what is given.
TRAPS = {
    "derivative by a bound letter": (
        Partial(Sum(k, Exp(a[k])), a[k]),
        Exp(a[k]),
        Sum(k, Exp(a[k])),
    ),
    "definition under its own letter": (y[j], Exp(a[j]) / Sum(k, Exp(a[k])), one, SOFTMAX),
    "letter bound twice": (
        Sum(k, a[k] * Sum(k, t[k])),
        Sum(k, a[k]) * Sum(j, t[j]),
        K * Sum(k, a[k] * t[k]),
    ),
    "free letter beside a bound one": (
        a[k] * Sum(k, t[k]),
        Sum(j, a[k] * t[j]),
        Sum(k, a[k] * t[k]),
    ),
    "square of a sum": (Sum(k, a[k]) ** 2, Sum(k, Sum(j, a[k] * a[j])), Sum(k, a[k] ** 2)),
    "sum of a constant": (Sum(k, c), K * c, c),
    "sum of another length": (Sum(k, 1), K, D),
    "delta summed twice": (Sum(k, Sum(j, Delta(k, j))), K, one),
    "delta with free indices": (Delta(k, j) * a[k], Delta(k, j) * a[j], a[j]),
    "order of indices": (Sum(k, Sum(j, a[k] * M[k, j] * t[j])), a.T @ M @ t, t.T @ M @ a),
    "sum inside a logarithm": (
        Sum(k, Ln(Sum(j, Exp(M[k, j])))),
        Sum(j, Ln(Sum(m, Exp(M[j, m])))),
        Sum(j, Ln(Sum(k, Exp(M[k, j])))),
    ),
    "rows that sum to one": (
        Sum(n, Sum(j, T[n, j])),
        Sum(n, 1),
        Sum(k, 1),
        Equation(Sum(k, T[n, k]), one),
    ),
    "rows are not columns": (Sum(m, M[j, m]), one, Sum(m, M[m, j]), Equation(Sum(j, M[k, j]), one)),
    "derivative by the probabilities": (
        Partial(E, y[k]),
        -t[k] / y[k],
        y[k] - t[k],
        SOFTMAX,
        POINT_LOSS,
        TARGET_SUMS_TO_ONE,
    ),
    "sign of a scale": (Norm(c * w) ** 2, c**2 * Norm(w) ** 2, c * Norm(w) ** 2),
    "root of a square": (Root(c**2) ** 2, c**2, c * Root(c**2)),
    "place 0 of a folded vector": (
        w_folded.T @ x_folded,
        w_folded[0] * x_folded[0] + Sum(d, w_folded[d] * x_folded[d]),
        Sum(d, w_folded[d] * x_folded[d]),
    ),
    "product is not sum": (
        Ln(Product(k, y[k])),
        Sum(k, Ln(y[k])),
        Ln(Sum(k, y[k])),
        Positive(y[k]),
    ),
}


@pytest.mark.parametrize("trap", TRAPS)
def test_traps(trap):
    formula, right, wrong, *given = TRAPS[trap]
    assert accepted(claim(formula, right, *given))
    assert not accepted(claim(formula, wrong, *given))


@pytest.mark.parametrize(
    ("derivation", "cause"),
    [
        (claim(Partial(y[k], a[j]), zero), "nothing depends on the variable"),
        (claim(Partial(E, a[k]), zero, POINT_LOSS), "nothing depends on the variable"),
        (claim(f(p), f(q)), "no definition"),
        (claim(f(a), f(a), DISCRIMINANT), "arguments do not fit"),
        (claim(c / c, one), "c is nonzero"),
        (claim(w[d] / w[d], one, Nonzero(w)), "is nonzero"),
        (claim(w[d] / w[d], one, Nonzero(w[1])), "is nonzero"),
        (claim(Exp(Ln(c)), c), "c is positive"),
        (claim(Norm(w) * Partial(Norm(w), w), w), "is positive"),
        (claim(X @ (Y - T), W), "do not chain"),
        (claim(w + c, c + w), "shapes differ"),
        (claim(w * x, x * w), "neither factor is a scalar"),
        (claim(Exp(a), Exp(a)), "a scalar is needed"),
        (claim(a[d], a[d]), "out of range"),
        (claim(a[2], a[2]), "out of range"),
        (claim(a[3], a[3], at={K: 2}), "out of range"),
        (claim(Sum(k, Delta(k, d)), one), "out of range"),
        (claim(a[k], c, Let(a[1], c)), "only part is defined"),
        (claim(M[k, j], c, Let(M[k, k], c)), "only part is defined"),
        (claim(c, a[k], Let(c, a[k])), "free on one side"),
        (claim(c, one, Let(c, zero), Let(c, one)), "defined twice"),
        (claim(zero, one, Equation(c, zero), Equation(c, one)), "cannot make use of"),
    ],
)
def test_a_meaningless_claim_is_refused_with_its_cause(derivation, cause):
    with pytest.raises(ProofError, match=cause):
        derivation.prove("claim")


def test_the_error_names_the_derivation_and_the_step():
    chains = [Chain(c + c, (2 * c, "")), Chain(c * c, (c**2, ""), (2 * c, ""))]
    with pytest.raises(ProofError, match=r"'squares', step 3: cannot show that c\^\{2\} = 2 c"):
        Derivation([], chains).prove("squares")
