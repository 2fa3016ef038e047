"""The formulas that are written by name, not with an operator: exp, ln, Σ, ∂ and the rest."""

from functools import lru_cache

import sympy as sp

from .formula import (
    OBLIGATIONS,
    ONE,
    SCALAR,
    Binding,
    Call,
    Entry,
    Formula,
    Leaf,
    MatrixProduct,
    OpenSum,
    Over,
    Quantity,
    ScalarFunction,
    Scope,
    Shape,
    Size,
    bracket,
    named,
    operand,
    place,
    require,
    within,
)


class Exp(ScalarFunction):
    binding = Binding.RAISED

    def tex(self) -> str:
        (exponent,) = self.args
        if exponent.has(MatrixProduct):
            return r"\exp" + bracket(exponent.tex())
        if isinstance(exponent, Over):
            top, bottom = exponent.args
            return f"e^{{{operand(top, Binding.FACTORS)}/{operand(bottom, Binding.RAISED)}}}"
        return f"e^{{{exponent.tex()}}}"

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        return sp.exp(self.args[0].meaning(scope))


class Ln(ScalarFunction):
    binding = Binding.OPEN

    def tex(self) -> str:
        (argument,) = self.args
        bare = isinstance(argument, Over | Sum)
        return r"\ln " + (argument.tex() if bare else operand(argument, Binding.RAISED))

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        return sp.log(within(scope, self.args[0], "positive"))


class Root(ScalarFunction):
    binding = Binding.RAISED

    def tex(self) -> str:
        return rf"\sqrt{{{self.args[0].tex()}}}"

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        return sp.sqrt(within(scope, self.args[0], "nonnegative"))


class Delta(ScalarFunction):
    def tex(self) -> str:
        return rf"\delta_{{{self.args[0].tex()}{self.args[1].tex()}}}"

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        first, second = self.args
        return sp.KroneckerDelta(first.meaning(scope), place(second, first.size, scope, self))


class Sum(ScalarFunction):
    """`Sum(k, y[k])` runs over the whole of k's axis."""

    binding = Binding.OPEN
    kind, symbol = OpenSum, r"\sum"

    def tex(self) -> str:
        index, term = self.args
        limits = f"_{{{index.tex()}={0 if index.size.folded else 1}}}^{{{index.size.name}}}"
        return f"{self.symbol}{limits} {operand(term, Binding.OPEN)}"

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        index, term = self.args
        return index.size.total(scope, lambda at: term.meaning(scope | {index: at}), self.kind)


class Product(Sum):
    kind, symbol = sp.Product, r"\prod"


class Norm(Formula):
    def tex(self) -> str:
        return rf"\lVert {self.args[0].tex()} \rVert"

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        (vector,) = self.args
        require(vector.shape[1] == ONE, self, "a vector is needed")
        return sp.sqrt((vector.T @ vector).meaning(scope))


class Diagonal(Formula):
    @property
    def shape(self) -> Shape:
        rows, columns = self.args[0].shape
        require(columns == ONE, self, "a vector is needed")
        return rows, rows

    def tex(self) -> str:
        return rf"\operatorname{{diag}}({self.args[0].tex()})"

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        return sp.KroneckerDelta(row, column) * self.args[0].meaning(scope, row)


class Fold(Formula):
    """A vector with one more entry put in front, at place 0."""

    @property
    def shape(self) -> Shape:
        first, rest = self.args
        fits = first.shape == SCALAR and rest.shape == (rest.shape[0].unfolded, ONE)
        require(fits, self, "a scalar and a vector are needed")
        return Size(rest.shape[0].name, True), ONE

    def tex(self) -> str:
        first, rest = self.args
        return rf"\begin{{pmatrix}} {first.tex()} \\ {rest.tex()} \end{{pmatrix}}"

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        first, rest = self.args
        return first.meaning(scope) if row == 0 else rest.meaning(scope, row)


NESTING = Leaf("nesting")  # its value in a scope tells apart the variables of nested derivatives
differentiate = lru_cache(sp.diff)  # neighbouring steps ask for the same derivative


class Partial(Formula):
    """The derivative of a scalar by an entry, or by every entry of a vector or matrix."""

    def __init__(self, *_: Formula) -> None:
        top = self.args[0]
        self.compact = isinstance(top, Quantity | Entry | Call)
        self.second = isinstance(top, Partial) and top.compact
        self.binding = Binding.FACTORS if self.compact or self.second else Binding.OPEN

    @property
    def shape(self) -> Shape:
        require(self.args[0].shape == SCALAR, self, "a scalar is needed")
        return self.args[1].shape

    def tex(self) -> str:
        top, variable = self.args
        by = rf"\partial {variable.tex()}"
        if self.compact:
            return rf"\frac{{\partial {top.tex()}}}{{{by}}}"
        if self.second:
            top, first = top.args
            return rf"\frac{{\partial^2 {top.tex()}}}{{{by} \, \partial {first.tex()}}}"
        bare = isinstance(top, Over | Sum | Ln | Partial)
        return rf"\frac{{\partial}}{{{by}}} {top.tex() if bare else operand(top, Binding.RAISED)}"

    def meaning(self, scope: Scope, row: sp.Expr = 1, column: sp.Expr = 1) -> sp.Expr:
        """Hold the variable free, expand all else, differentiate, then put the variable back."""
        top, variable = self.args
        quantity, tag = named(variable), scope.get(NESTING, "") + "∂"
        held: dict[sp.Expr, tuple[sp.Expr, ...]] = {}

        def hold(_: Scope, row: sp.Expr, column: sp.Expr) -> sp.Expr:
            unknown = quantity.unknown(row, column, tag)
            held[unknown] = row, column
            return unknown

        obligations: list[tuple[Formula, sp.Expr, str]] = []
        inner = scope | {quantity: hold, NESTING: tag, OBLIGATIONS: obligations}
        function = top.meaning(inner)
        # sympy would answer 0, when the likely cause is a definition left out.
        require(bool(held), self, "nothing depends on the variable")
        roots = [power for power in function.atoms(sp.Pow) if not power.exp.is_Integer]
        obligations += [(top, root.base, "positive") for root in roots]  # √0 has no slope
        slope = differentiate(function, variable.meaning(inner, row, column))
        values = {unknown: quantity.meaning(scope, *at) for unknown, at in held.items()}
        for formula, value, sign in obligations:
            scope.get(OBLIGATIONS, []).append((formula, value.xreplace(values), sign))
        return slope.xreplace(values)
