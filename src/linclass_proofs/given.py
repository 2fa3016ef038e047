"""What a derivation may take as given. A free index in any of these means "for every value"."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import sympy as sp

from .algebra import Algebra
from .formula import (
    SCALAR,
    Call,
    Column,
    Entry,
    Filled,
    Formula,
    Index,
    Number,
    ProofError,
    Quantity,
    Scope,
    named,
    require,
)
from .functions import Sum


def free(formula: Formula) -> list[Index]:
    """The indices that no sum binds, in order of appearance."""
    if isinstance(formula, Index):
        return [formula]
    indices = dict.fromkeys(index for part in formula.args for index in free(part))
    return [i for i in indices if not (isinstance(formula, Sum) and i == formula.args[0])]


def entries(formula: Formula, scope: Scope) -> Iterator[sp.Expr]:
    """The meaning of every entry of the formula, for every value of its free indices."""
    for part in sp.preorder_traversal(formula):
        _ = part.shape  # raises if the shapes inside do not fit
    indices = free(formula)
    axes = [*formula.shape, *(index.size for index in indices)]
    for row, column, *values in product(*(axis.places(scope) for axis in axes)):
        yield formula.meaning(scope | dict(zip(indices, values, strict=True)), row, column)


@dataclass(frozen=True)
class Given:
    """Either gives a quantity its meaning (`cases`), or teaches the algebra a fact (`teach`)."""

    left: Formula

    def formulas(self) -> list[Formula]:
        return [self.left]

    def tex(self) -> str:
        raise NotImplementedError

    def cases(self) -> list[Scope]:
        return [{}]

    def teach(self, algebra: Algebra, scope: Scope) -> bool:
        return True


@dataclass(frozen=True)
class Equation(Given):
    """An assumption, such as Σ t = 1."""

    right: Formula

    def formulas(self) -> list[Formula]:
        return [self.left, self.right]

    def tex(self) -> str:
        return f"{self.left.tex()} = {self.right.tex()}"

    def teach(self, algebra: Algebra, scope: Scope) -> bool:
        return all(map(algebra.assume_zero, entries(self.left - self.right, scope)))


@dataclass(frozen=True)
class Let(Equation):
    """A definition of a quantity (w), its entries (w_d), its columns (w_k) or a function (f(x))."""

    def cases(self) -> list[Scope]:
        left, quantity = self.left, named(self.left)
        subscripts: tuple[Formula, ...] = ()
        while not isinstance(left, Quantity):
            if isinstance(left, Call):
                require(left.args[1:] == quantity.of, left, "the parameters are wrong")
            else:
                subscripts = left.args[1:]
            left = left.args[0]
        axes = quantity.shape[2 - len(subscripts) :]
        for subscript, axis in zip(subscripts, axes, strict=False):
            whole = subscript.size == axis if isinstance(subscript, Index) else axis == SCALAR[0]
            require(whole and subscripts.count(subscript) == 1, self.left, "only part is defined")
        for part in sp.preorder_traversal(self.left - self.right):
            _ = part.shape

        def meaning(scope: Scope, row: sp.Expr, column: sp.Expr) -> sp.Expr:
            inner = {key: value for key, value in scope.items() if not isinstance(key, Index)}
            if isinstance(self.left, Column):
                return self.right.meaning(inner | {subscripts[0]: column}, row)
            if self.left.has(Entry):
                return self.right.meaning(inner | dict(zip(subscripts, (row, column), strict=True)))
            return self.right.meaning(inner, row, column)

        return [{quantity: meaning}]

    def teach(self, algebra: Algebra, scope: Scope) -> bool:
        return True


class Positive(Given):
    def tex(self) -> str:
        return f"{self.left.tex()} > 0"

    def teach(self, algebra: Algebra, scope: Scope) -> bool:
        return all(algebra.assume_sign(entry, "positive") for entry in entries(self.left, scope))


class Nonzero(Given):
    """A scalar that is not 0, or a vector whose squared length is positive."""

    def tex(self) -> str:
        zero = Number(0) if self.left.shape == SCALAR else Filled(0, self.left.shape[0])
        return rf"{self.left.tex()} \neq {zero.tex()}"

    def teach(self, algebra: Algebra, scope: Scope) -> bool:
        if self.left.shape != SCALAR:
            return Positive(self.left.T @ self.left).teach(algebra, scope)
        return all(algebra.assume_sign(entry, "nonzero") for entry in entries(self.left, scope))


class PlusOrMinusOne(Given):
    """Each step is proved twice, once for each sign."""

    def tex(self) -> str:
        return rf"{self.left.tex()} = \pm 1"

    def cases(self) -> list[Scope]:
        require(named(self.left).shape == SCALAR, self.left, "a scalar is needed")
        return [{self.left: lambda *_, sign=sign: sp.Integer(sign)} for sign in (1, -1)]


class Symmetric(Given):
    """The symmetric matrices are exactly those of the form B + Bᵀ."""

    def tex(self) -> str:
        return Equation(self.left.T, self.left).tex()

    def cases(self) -> list[Scope]:
        require(self.left.shape == self.left.T.shape, self.left, "a square matrix is needed")
        half = named(self.left).unknown
        return [{self.left: lambda _, row, column: half(row, column) + half(column, row)}]


def scopes(given: list[Given], sizes: Scope) -> Iterator[Scope]:
    """One scope for each case that the given statements allow."""
    for parts in product(*(statement.cases() for statement in given)):
        scope = dict(sizes)
        for part in parts:
            for quantity in part.keys() & scope.keys():
                raise ProofError(f"{quantity.tex()} is defined twice")
            scope |= part
        yield scope
