"""Formulas that stay as they were written.

sympy reorders and simplifies as it builds, which would undo the very steps that a lesson shows.
These sympy nodes keep their form. Each knows how it is printed (`tex`) and which ordinary sympy
expression each of its entries stands for (`meaning`). Every formula is a matrix: a vector has one
column, and a scalar has one row and one column.
"""

from __future__ import annotations

from collections.abc import Callable
from enum import IntEnum
from typing import Any

import sympy as sp

# Maps a size to its fixed value, an index to its value, and a quantity to a function
# (scope, row, column) -> entry. Whatever is missing is arbitrary.
Scope = dict["Formula", Any]
Shape = tuple["Size", "Size"]


class ProofError(Exception):
    """A step is false, makes no sense, or is beyond the prover."""


class OpenSum(sp.Sum):
    """A sum of symbolic length. Saying that it is no number spares sympy a slow search."""

    is_number = False


class Binding(IntEnum):
    """How tightly a printed formula holds together, which decides where brackets go."""

    TERMS = 0  # a + b
    SIGNED = 1  # −a
    OPEN = 2  # Σ a and ln a, which would swallow a factor on their right
    FACTORS = 3  # a b
    RAISED = 4  # a², which cannot take another superscript
    ATOM = 5


class Formula(sp.Basic):
    """A node. Python's operators build larger formulas; `@` is the matrix product."""

    _iterable = False  # subscripts do not make it a sequence
    binding = Binding.ATOM

    def __new__(cls, *args: Formula | int) -> Any:
        return super().__new__(cls, *(Number(a) if isinstance(a, int) else a for a in args))

    @property
    def shape(self) -> Shape:
        return SCALAR

    def tex(self) -> str:
        raise NotImplementedError

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        raise NotImplementedError

    def _latex(self, printer: object) -> str:
        return self.tex()

    _sympystr = _latex

    def __add__(self, other: Formula | int) -> Formula:
        return Plus(self, other)

    def __radd__(self, other: int) -> Formula:
        return Plus(other, self)

    def __sub__(self, other: Formula | int) -> Formula:
        return Minus(self, other)

    def __rsub__(self, other: int) -> Formula:
        return Minus(other, self)

    def __neg__(self) -> Formula:
        return Negative(self)

    def __mul__(self, other: Formula | int) -> Formula:
        return Times(self, other)

    def __rmul__(self, other: int) -> Formula:
        return Times(other, self)

    def __matmul__(self, other: Formula) -> Formula:
        return MatrixProduct(self, other)

    def __truediv__(self, other: Formula | int) -> Formula:
        return Over(self, other)

    def __rtruediv__(self, other: int) -> Formula:
        return Over(other, self)

    def __pow__(self, other: Formula | int) -> Formula:
        return Power(self, other)

    def __getitem__(self, key: Any) -> Formula:
        """`W[d, k]` is an entry, `a[k]` is an entry, and `W[:, k]` is a column."""
        row, column = key if isinstance(key, tuple) else (key, 1)
        return Column(self, column) if row == slice(None) else Entry(self, row, column)

    def __call__(self, *arguments: Formula | int) -> Formula:
        return Call(self, *arguments)

    @property
    def T(self) -> Formula:
        return Transpose(self)


def require(condition: bool, formula: Formula, problem: str) -> None:
    if not condition:
        raise ProofError(f"{problem} in {formula.tex()}")


def bracket(tex: str, square: bool = True) -> str:
    """Round brackets, or square ones round other brackets, as tall as their content needs."""
    left, right = ("[", "]") if square and "(" in tex else ("(", ")")
    if any(tall in tex for tall in (r"\sum", r"\prod", r"\frac")):
        return rf"\biggl{left}{tex}\biggr{right}"
    return f"{left}{tex}{right}"


def operand(formula: Formula, binding: Binding) -> str:
    """The formula's TeX, in brackets unless it binds at least this tightly."""
    return formula.tex() if formula.binding >= binding else bracket(formula.tex())


# Leaves


class Leaf(Formula):
    """A formula with no parts. Two leaves are the same if they were made alike."""

    def __new__(cls, *args: Any, **options: Any) -> Any:
        leaf = super().__new__(cls)
        leaf.identity = (*args, *sorted(options.items()))
        return leaf

    def _hashable_content(self) -> tuple[Any, ...]:
        return self.identity


class Number(Leaf):
    def __init__(self, value: int) -> None:
        self.value = value
        self.binding = Binding.SIGNED if value < 0 else Binding.ATOM

    def tex(self) -> str:
        return str(self.value)

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        return sp.Integer(self.value)


class Size(Leaf):
    """The length of an axis, numbered from 1. A folded axis has a place 0 as well, for the bias."""

    def __init__(self, name: str, folded: bool = False) -> None:
        self.name, self.folded = name, folded
        self.binding = Binding.TERMS if folded else Binding.ATOM

    @property
    def unfolded(self) -> Size:
        return Size(self.name)

    def last(self, scope: Scope) -> sp.Expr:
        symbol = sp.Symbol(self.name, integer=True, positive=True)
        return sp.S.One if self == ONE else sp.S(scope.get(self.unfolded, symbol))

    def places(self, scope: Scope) -> list[sp.Expr]:
        """Every place on the axis. If its length is arbitrary, a fresh index stands for 1, 2, …"""
        last = self.last(scope)
        bias = [sp.S.Zero] if self.folded else []
        if last.is_Integer:
            return [*bias, *sp.Range(1, last + 1)]
        return [*bias, sp.Dummy(self.name, integer=True, positive=True)]

    def total(self, scope: Scope, term: Callable[[sp.Expr], sp.Expr], kind: Any = OpenSum) -> Any:
        """The sum or product over the axis. Its index is fresh, so it can capture no other."""
        parts = [
            term(place) if place.is_Integer else kind(term(place), (place, 1, self.last(scope)))
            for place in self.places(scope)
        ]
        return sp.Add(*parts) if kind is OpenSum else sp.Mul(*parts)

    def tex(self) -> str:
        return f"{self.name} + 1" if self.folded else self.name

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        return self.last(scope) + int(self.folded)


ONE = Size("1")
SCALAR = (ONE, ONE)


class Index(Leaf):
    """A subscript that runs along one axis."""

    def __init__(self, name: str, size: Size) -> None:
        self.name, self.size = name, size

    def tex(self) -> str:
        return self.name

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        require(self in scope, self, "an index is free on one side of a definition only")
        return scope[self]


class Quantity(Leaf):
    """A named real scalar, vector or matrix.

    `sub` is a subscript that belongs to the name, `mark` a template that decorates it, `entry` a
    template for its entries, and `of` lists the quantities that a call such as f(p) replaces.
    """

    def __init__(
        self,
        letter: str,
        rows: Size = ONE,
        columns: Size = ONE,
        *,
        sub: str = "",
        mark: str = "%s",
        entry: str = "",
        of: tuple[Quantity, ...] = (),
    ) -> None:
        self.letter, self.rows, self.columns = letter, rows, columns
        self.sub, self.mark, self.entry, self.of = sub, mark, entry, of
        self.binding = Binding.RAISED if "^" in mark else Binding.ATOM

    @property
    def shape(self) -> Shape:
        return self.rows, self.columns

    def spell(self, letter: str, bold: bool, subscripts: str = "") -> str:
        if bold:
            letter = (r"\boldsymbol{%s}" if letter.startswith("\\") else r"\mathbf{%s}") % letter
        subscripts = self.sub + subscripts
        return self.mark % letter + (f"_{{{subscripts}}}" if subscripts else "")

    def tex(self) -> str:
        return self.spell(self.letter, self.shape != SCALAR and not self.entry)

    def axes(self, row: sp.Expr, column: sp.Expr) -> list[sp.Expr]:
        return [at for at, size in zip((row, column), self.shape, strict=True) if size != ONE]

    def unknown(self, row: sp.Expr = 1, column: sp.Expr = 1, tag: str = "") -> sp.Expr:
        """The sympy symbol for an entry about which nothing is known."""
        name = f"{self.tex()}:{self.rows.tex()}:{self.columns.tex()}{tag}"
        places = self.axes(row, column)
        return sp.IndexedBase(name, real=True)[places] if places else sp.Symbol(name, real=True)

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        return scope[self](scope, row, column) if self in scope else self.unknown(row, column)


class Filled(Leaf):
    """The vector of zeros or of ones."""

    def __init__(self, value: int, size: Size) -> None:
        self.value, self.size = value, size

    @property
    def shape(self) -> Shape:
        return self.size, ONE

    def tex(self) -> str:
        return rf"\mathbf{{{self.value}}}"

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        return sp.Integer(self.value)


# Subscripts and calls


def place(subscript: Formula, size: Size, scope: Scope, formula: Formula) -> sp.Expr:
    """The value of a subscript, which must lie on the axis."""
    if isinstance(subscript, Index):
        inside = subscript.size in (size, size.unfolded)
    else:
        inside = subscript == Number(1) or subscript.meaning(scope) in size.places(scope)
    require(inside, formula, "a subscript is out of range")
    return subscript.meaning(scope)


class Entry(Formula):
    def tex(self) -> str:
        whole, row, column = self.args
        subscripts = row.tex() + (column.tex() if whole.shape[1] != ONE else "")
        if not isinstance(whole, Quantity):
            return f"{operand(whole, Binding.ATOM)}_{{{subscripts}}}"
        if whole.entry:
            return whole.entry % subscripts
        return whole.spell(whole.letter.lower(), False, subscripts)

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        whole, *subscripts = self.args
        axes = zip(subscripts, whole.shape, strict=True)
        return whole.meaning(scope, *(place(at, size, scope, self) for at, size in axes))


class Column(Formula):
    @property
    def shape(self) -> Shape:
        return self.args[0].shape[0], ONE

    def tex(self) -> str:
        whole, column = self.args
        return whole.spell(whole.letter.lower(), True, column.tex())

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        whole, subscript = self.args
        return whole.meaning(scope, row, place(subscript, whole.shape[1], scope, self))


def named(formula: Formula) -> Quantity:
    """The quantity that w, w_d, w_k or f(x) speaks of."""
    if isinstance(formula, Entry | Column | Call):
        return named(formula.args[0])
    if not isinstance(formula, Quantity):
        raise ProofError(f"{formula.tex()} is not a named quantity")
    return formula


class Call(Formula):
    """f(p): what f would be if p stood in for x."""

    @property
    def shape(self) -> Shape:
        return self.args[0].shape

    def tex(self) -> str:
        function, *arguments = self.args
        return function.tex() + bracket(", ".join(a.tex() for a in arguments), square=False)

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        function, *arguments = self.args
        parameters = named(function).of
        require(named(function) in scope, self, "a function has no definition")
        fits = [p.shape for p in parameters] == [a.shape for a in arguments]
        require(fits, self, "the arguments do not fit")
        bound: Scope = {
            parameter: lambda _, *at, argument=argument: argument.meaning(scope, *at)
            for parameter, argument in zip(parameters, arguments, strict=True)
        }
        return function.meaning(scope | bound, row, column)


# Arithmetic


class Plus(Formula):
    binding = Binding.TERMS
    sign, symbol = 1, "+"

    @property
    def shape(self) -> Shape:
        left, right = self.args
        require(left.shape == right.shape, self, "the shapes differ")
        return left.shape

    def tex(self) -> str:
        left, right = self.args
        return f"{left.tex()} {self.symbol} {operand(right, Binding.OPEN)}"

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        left, right = (part.meaning(scope, row, column) for part in self.args)
        return left + self.sign * right


class Minus(Plus):
    sign, symbol = -1, "-"


class Group(Formula):
    """Brackets that the reader is meant to see, though the formula does not need them."""

    @property
    def shape(self) -> Shape:
        return self.args[0].shape

    def tex(self) -> str:
        return bracket(self.args[0].tex())

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        return self.args[0].meaning(scope, row, column)


class Negative(Group):
    binding = Binding.SIGNED

    def tex(self) -> str:
        return "-" + operand(self.args[0], Binding.OPEN)

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        return -self.args[0].meaning(scope, row, column)


class Times(Formula):
    """A product in which at least one factor is a scalar."""

    def __init__(self, *_: Formula | int) -> None:
        left, right = self.args
        self.binding = Binding.OPEN if right.binding == Binding.OPEN else Binding.FACTORS
        if isinstance(left, Negative) and left.args[0].binding == Binding.OPEN:
            self.first = bracket(left.tex())
        elif left.binding == Binding.SIGNED and not isinstance(left, Times):
            self.first, self.binding = left.tex(), Binding.SIGNED
        else:
            self.first = operand(left, Binding.FACTORS)

    @property
    def shape(self) -> Shape:
        left, right = self.args
        require(SCALAR in (left.shape, right.shape), self, "neither factor is a scalar")
        return right.shape if left.shape == SCALAR else left.shape

    def tex(self) -> str:
        second = operand(self.args[1], Binding.OPEN)
        fractions = all(isinstance(factor, Over) for factor in self.args)
        numeral = second[0].isdigit() or second.startswith(r"\tfrac")
        return self.first + (r" \cdot " if numeral or fractions else " ") + second

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        left, right = (
            factor.meaning(scope) if factor.shape == SCALAR else factor.meaning(scope, row, column)
            for factor in self.args
        )
        return left * right


class MatrixProduct(Times):
    @property
    def shape(self) -> Shape:
        left, right = self.args
        require(left.shape[1] == right.shape[0], self, "the shapes do not chain")
        return left.shape[0], right.shape[1]

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        left, right = self.args
        return left.shape[1].total(
            scope, lambda i: left.meaning(scope, row, i) * right.meaning(scope, i, column)
        )


class Over(Formula):
    binding = Binding.FACTORS

    @property
    def shape(self) -> Shape:
        require(self.args[1].shape == SCALAR, self, "the denominator is not a scalar")
        return self.args[0].shape

    def tex(self) -> str:
        top, bottom = self.args
        small = isinstance(top, Number) and isinstance(bottom, Number)
        return (r"\tfrac" if small else r"\frac") + f"{{{top.tex()}}}{{{bottom.tex()}}}"

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        top, bottom = self.args
        return top.meaning(scope, row, column) / within(scope, bottom, "nonzero")


def within(scope: Scope, formula: Formula, sign: str) -> sp.Expr:
    """The formula's meaning, noting that it has to be shown to be nonzero, or positive."""
    value = formula.meaning(scope)
    scope.get(OBLIGATIONS, []).append((formula, value, sign))
    return value


OBLIGATIONS = Leaf("obligations")  # the key under which a scope collects them


class ScalarFunction(Formula):
    @property
    def shape(self) -> Shape:
        require(all(a.shape == SCALAR for a in self.args), self, "a scalar is needed")
        return SCALAR


class Power(ScalarFunction):
    binding = Binding.RAISED

    def tex(self) -> str:
        base, exponent = self.args
        return f"{operand(base, Binding.ATOM)}^{{{exponent.tex()}}}"

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        base, exponent = self.args
        if isinstance(exponent, Number) and exponent.value > 0:
            return base.meaning(scope) ** exponent.value
        return within(scope, base, "positive") ** exponent.meaning(scope)


class Transpose(Formula):
    binding = Binding.RAISED

    @property
    def shape(self) -> Shape:
        return self.args[0].shape[::-1]

    def tex(self) -> str:
        return operand(self.args[0], Binding.ATOM) + r"^{\top}"

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        return self.args[0].meaning(scope, column, row)
