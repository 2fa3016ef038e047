"""Derivations at fixed sizes, where every sum is written out and our normal form plays no part."""

from collections.abc import Iterator

import sympy as sp

from linclass_proofs.derivation import Derivation, sizes_in
from linclass_proofs.formula import Scope
from linclass_proofs.functions import Partial
from linclass_proofs.given import Equation, Let, Positive, entries, scopes
from linclass_proofs.notation import K, N


def small_sizes(derivation: Derivation) -> Scope:
    """Two of everything, but three classes for one point, and one point for a Hessian in W."""
    formulas = [f for item in [*derivation.given, *derivation.steps()] for f in item.formulas()]
    sizes = sizes_in(formulas)
    small = {size: 3 if sizes == [K] else 2 for size in sizes}
    if any(part.second for formula in formulas for part in formula.atoms(Partial)):
        small[N] = 1
    return small | derivation.at


def gaps(derivation: Derivation) -> Iterator[sp.Expr]:
    """Left minus right, for every entry of every step, with what is assumed put in."""
    for scope in scopes(derivation.given, small_sizes(derivation)):
        known: dict[sp.Expr, sp.Expr] = {}
        for given in derivation.given:
            if isinstance(given, Positive):
                known |= {entry: sp.Dummy(positive=True) for entry in entries(given.left, scope)}
            elif isinstance(given, Equation) and not isinstance(given, Let):
                for assumed in entries(given.left - given.right, scope):
                    unknown = unknowns(assumed.xreplace(known))[0]
                    (value,) = sp.solve(assumed.xreplace(known), unknown, simplify=False)
                    known = {key: old.xreplace({unknown: value}) for key, old in known.items()}
                    known[unknown] = value
        for step in derivation.steps():
            yield from (gap.xreplace(known) for gap in entries(step.left - step.right, scope))


def unknowns(expression: sp.Expr) -> list[sp.Expr]:
    indexed = expression.atoms(sp.Indexed)
    scalars = expression.atoms(sp.Symbol) - {entry.base.label for entry in indexed}
    return sorted(indexed | scalars, key=str)
