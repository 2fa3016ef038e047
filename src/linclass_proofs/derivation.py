"""A derivation is one or more chains of equal formulas. Check it, and print it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import sympy as sp

from .algebra import Algebra
from .formula import (
    OBLIGATIONS,
    ONE,
    Column,
    Entry,
    Filled,
    Formula,
    Index,
    ProofError,
    Quantity,
    Scope,
    Size,
)
from .given import Equation, Given, entries, scopes


@dataclass(frozen=True)
class Proof:
    """A proved derivation, as TeX."""

    given: list[str]
    steps: list[tuple[str, str]]  # the left side is "" where a line continues the chain above
    result: str
    shapes: str
    every: list[str]  # the sizes that were left arbitrary
    at: str  # the sizes that were fixed


class Chain:
    """A formula, then steps: each is an equal formula and a hint at the move that leads to it."""

    def __init__(self, start: Formula, *steps: tuple[Formula, str]) -> None:
        self.formulas = [start, *(formula for formula, _ in steps)]
        self.hints = [hint for _, hint in steps]


@dataclass(frozen=True)
class Derivation:
    given: list[Given]
    chains: list[Chain]
    at: dict[Size, int] = field(default_factory=dict)
    conclusions: int = 1  # how many of the last chains make up the result

    def steps(self) -> list[Equation]:
        return [
            Equation(before, after)
            for chain in self.chains
            for before, after in zip(chain.formulas, chain.formulas[1:], strict=False)
        ]

    def results(self) -> list[Equation]:
        last = self.chains[-self.conclusions :]
        return [Equation(chain.formulas[0], chain.formulas[-1]) for chain in last]

    def prove(self, name: str) -> Proof:
        """Prove each step from the one before, and print those same objects."""
        self.check(name)
        written = [formula for chain in self.chains for formula in chain.formulas]
        sizes = sizes_in([*written, *(f for given in self.given for f in given.formulas())])
        return Proof(
            given=[statement.tex() for statement in self.given],
            steps=[
                ("" if number else chain.formulas[0].tex(), formula.tex())
                for chain in self.chains
                for number, formula in enumerate(chain.formulas[1:])
            ],
            result=r", \quad ".join(result.tex() for result in self.results()),
            shapes=shapes_in(written),
            every=[size.name for size in sizes if size not in self.at],
            at=", ".join(f"{size.name} = {self.at[size]}" for size in sizes if size in self.at),
        )

    def check(self, name: str) -> None:
        with blame(f"derivation {name!r}, what is given"):
            cases = [(s, self.algebra(s)) for s in scopes(self.given, {**self.at})]
        for number, step in enumerate(self.steps(), start=1):
            with blame(f"derivation {name!r}, step {number}"):
                for scope, algebra in cases:
                    check_equation(step, scope, algebra)

    def algebra(self, scope: Scope) -> Algebra:
        algebra = Algebra()
        for statement in self.given:
            if not statement.teach(algebra, scope):
                raise ProofError(f"cannot make use of {statement.tex()}")
        return algebra


@contextmanager
def blame(where: str) -> Iterator[None]:
    try:
        yield
    except ProofError as error:
        raise ProofError(f"{where}: {error}") from None


def check_equation(equation: Equation, scope: Scope, algebra: Algebra) -> None:
    obligations: list[tuple[Formula, sp.Expr, str]] = []
    gaps = list(entries(equation.left - equation.right, scope | {OBLIGATIONS: obligations}))
    for formula, value, sign in obligations:
        if not algebra.has_sign(value, sign):
            raise ProofError(f"cannot show that {formula.tex()} is {sign}")
    if not all(map(algebra.is_zero, gaps)):
        raise ProofError(f"cannot show that {equation.tex()}")


def sizes_in(formulas: Iterable[Formula]) -> list[Size]:
    """The sizes that the formulas depend on, K, N and D first."""
    sizes: set[Size] = set()
    for formula in formulas:
        for leaf in formula.atoms(Quantity, Filled, Index, Size):
            own = leaf.size if isinstance(leaf, Index) else leaf
            sizes.update(size.unfolded for size in ([own] if isinstance(own, Size) else own.shape))
    return sorted(sizes - {ONE}, key=lambda size: (f"KND{size.name}".index(size.name), size.name))


def shapes_in(formulas: Iterable[Formula]) -> str:
    """The shape of each bold symbol, if a matrix is among them."""

    def bold(formula: Formula) -> Iterator[Formula]:
        if isinstance(formula, Quantity | Filled | Column):
            yield formula
        elif not (isinstance(formula, Entry) and isinstance(formula.args[0], Quantity)):
            for part in formula.args:
                yield from bold(part)

    def length(size: Size) -> str:
        return f"({size.tex()})" if size.folded else size.tex()

    shapes = {symbol.tex(): symbol.shape for formula in formulas for symbol in bold(formula)}
    if all(columns == ONE for _, columns in shapes.values()):
        return ""
    return r",\ ".join(
        rf"{symbol}: {length(rows)} \times {length(columns)}"
        for symbol, (rows, columns) in shapes.items()
        if rows != ONE
    )
