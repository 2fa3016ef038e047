"""Decide whether an expression with sums of symbolic length is zero.

sympy differentiates such sums but cannot simplify them. So we bring them to a normal form, by rules
that hold for every length: multiply out, split a sum into its terms, collapse δ, take out constant
factors, exchange sums, and rename bound indices. An index is a Dummy named after its axis.
"""

from functools import cache
from itertools import permutations, product

import sympy as sp


class Total(sp.Function):
    """A sum in normal form: Total(term, index), over the whole of the index's axis."""

    def _eval_is_real(self) -> bool | None:
        return self.args[0].is_real or None

    def _eval_is_extended_positive(self) -> bool | None:
        return self.args[0].is_positive or None  # no axis is empty

    def _eval_is_extended_nonnegative(self) -> bool | None:
        return self.args[0].is_nonnegative or None

    def opened(self) -> tuple[sp.Expr, sp.Dummy]:
        term, index = self.args
        fresh = sp.Dummy(index.name, integer=True, positive=True)
        return term.xreplace({index: fresh}), fresh


@cache
def bound_index(axis: str, height: int) -> sp.Dummy:
    """The standard index of a sum with `height` levels of sums inside, none of which uses it."""
    return sp.Dummy(axis, integer=True, positive=True)


def height(expression: sp.Expr) -> int:
    return max(map(height, expression.args), default=0) + isinstance(expression, Total)


def free_indices(expression: sp.Expr) -> list[sp.Dummy]:
    bound = {total.args[1] for total in expression.atoms(Total)}
    return sorted(expression.atoms(sp.Dummy) - bound, key=sp.default_sort_key)


def multiply(*factors: sp.Expr) -> sp.Expr:
    return sp.Add(*(sp.Mul(*terms) for terms in product(*map(sp.Add.make_args, factors))))


def bulk(expression: sp.Expr) -> tuple[int, object]:
    return sum(1 for _ in sp.preorder_traversal(expression)), sp.default_sort_key(expression)


class Algebra:
    """The normal form, under assumptions that each replace one unknown or one sum by a value."""

    def __init__(self) -> None:
        self.rules: dict[sp.Expr, sp.Expr] = {}
        self.normal = cache(self._normal)

    def assume_zero(self, expression: sp.Expr) -> bool:
        """Solve for a term that stands alone. A free index means "for every value"."""
        expression = self.normal(expression)
        for term in sorted(sp.Add.make_args(expression), key=bulk, reverse=True):
            coefficient, atom = term.as_coeff_Mul()
            rest = expression - term
            family = isinstance(atom, sp.Indexed) and free_indices(atom)
            alone = not rest.has(atom.base if family else atom)
            if alone and self._add_rule(atom, -rest / coefficient):
                return True
        return False

    def assume_sign(self, expression: sp.Expr, sign: str) -> bool:
        """Replace an unknown or a sum by a new unknown, which sympy knows to have this sign."""
        atom, name = self.normal(expression), f"{sign}{len(self.rules)}"
        label, indices = sp.Symbol(name, real=True, **{sign: True}), free_indices(atom)
        return self._add_rule(atom, sp.IndexedBase(label)[indices] if indices else label)

    def has_sign(self, expression: sp.Expr, sign: str) -> bool:
        return bool(getattr(sp.together(self.normal(expression)), f"is_{sign}"))

    def is_zero(self, expression: sp.Expr) -> bool:
        expression = self.normal(expression)
        free = set(free_indices(expression))
        for delta in expression.atoms(sp.KroneckerDelta):
            if delta.free_symbols <= free:  # either its two indices are equal, or they are not
                index, other = sorted(delta.args, key=lambda at: at.is_Integer)
                cases = {index: other}, {delta: sp.S.Zero}
                return all(self.is_zero(expression.xreplace(case)) for case in cases)
        return self.normal(sp.numer(sp.together(expression))) == 0

    def _add_rule(self, atom: sp.Expr, value: sp.Expr) -> bool:
        if not isinstance(atom, sp.Symbol | sp.Indexed | Total):
            return False
        if not set(free_indices(value)) <= set(free_indices(atom)):
            return False
        self.rules[atom] = value
        self.normal.cache_clear()
        return True

    def _rewrite(self, atom: sp.Expr) -> sp.Expr:
        for pattern, value in self.rules.items():
            if pattern.func == atom.func:
                wild, found = free_indices(pattern), free_indices(atom)
                for chosen in product(*([i for i in found if i.name == w.name] for w in wild)):
                    renaming = dict(zip(wild, chosen, strict=True))
                    if pattern.xreplace(renaming) == atom:
                        return self.normal(value.xreplace(renaming))
        return atom

    def _normal(self, expression: sp.Expr) -> sp.Expr:
        match expression:
            case sp.Add():
                return sp.Add(*map(self.normal, expression.args))
            case sp.Mul():
                return multiply(*map(self.normal, expression.args))
            case sp.Pow(args=(base, exponent)) if exponent.is_Integer and exponent > 0:
                return multiply(*[self.normal(base)] * int(exponent))
            case sp.Pow(args=(base, exponent)) if exponent.is_Rational:
                return sp.together(self.normal(base)) ** exponent
            case sp.Pow(args=(base, exponent)) if self.has_sign(base, "positive"):
                return self._exp(exponent * self._log(base))
            case sp.exp(args=(exponent,)):
                return self._exp(exponent)
            case sp.log(args=(argument,)):
                return self._log(argument)
            case sp.Sum():
                return self._sum(expression.function, expression.variables)
            case sp.Product() if self.has_sign(expression.function, "positive"):
                return self._exp(self._sum(self._log(expression.function), expression.variables))
            case Total():
                term, index = expression.opened()
                return self._sum(term, [index])
        return self._rewrite(expression)

    def _exp(self, exponent: sp.Expr) -> sp.Expr:
        return multiply(*map(sp.exp, sp.Add.make_args(self.normal(exponent))))

    def _log(self, argument: sp.Expr) -> sp.Expr:
        argument = sp.together(self.normal(argument))
        powers = [factor.as_base_exp() for factor in sp.Mul.make_args(argument)]
        if not all(base.is_positive and exponent.is_real for base, exponent in powers):
            return sp.log(argument)
        return sp.Add(*(multiply(exponent, sp.log(base)) for base, exponent in powers))

    def _sum(self, summand: sp.Expr, indices: list[sp.Dummy]) -> sp.Expr:
        terms = sp.Add.make_args(self.normal(summand))
        return sp.Add(*(self._sum_term(term, indices) for term in terms))

    def _sum_term(self, term: sp.Expr, indices: list[sp.Dummy]) -> sp.Expr:
        for factor in sp.Mul.make_args(term):
            base, exponent = factor.as_base_exp()
            if isinstance(base, Total) and exponent.is_Integer and exponent > 0:
                if base.has(*indices):  # one multiple sum, so that the order is free
                    inner, index = base.opened()
                    return self._sum_term(term / base * inner, [*indices, index])
            elif isinstance(factor, sp.KroneckerDelta):
                for index, other in permutations(factor.args):
                    if index in indices:
                        remaining = [i for i in indices if i != index]
                        return self._sum(term.xreplace({index: other}), remaining)
        return min((self._nest(term, order) for order in permutations(indices)), key=bulk)

    def _nest(self, expression: sp.Expr, order: tuple[sp.Dummy, ...]) -> sp.Expr:
        for index in order:
            expression = sp.Add(*(self._close(t, index) for t in sp.Add.make_args(expression)))
        return expression

    def _close(self, term: sp.Expr, index: sp.Dummy) -> sp.Expr:
        varying, constant = sp.sift(sp.Mul.make_args(term), lambda f: f.has(index), binary=True)
        if not varying:
            return term * sp.Symbol(index.name, integer=True, positive=True)
        summand = sp.Mul(*varying)
        bound = bound_index(index.name, height(summand))
        return multiply(*constant, self._rewrite(Total(summand.xreplace({index: bound}), bound)))
