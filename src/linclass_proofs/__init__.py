"""The course's derivations, proved step by step with sympy and printed from the same objects."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from .definitions import DEFINITIONS
from .derivation import Proof, shapes_in
from .formula import ProofError
from .lessons import DERIVATIONS

__all__ = ["DEFINITIONS", "DERIVATIONS", "Definition", "Proof", "ProofError", "definition", "prove"]

Item = TypeVar("Item")


@dataclass(frozen=True)
class Definition:
    """A definition, as TeX."""

    tex: str
    shapes: str


def prove(name: str) -> Proof:
    """Prove a derivation and print it. Raises `ProofError`, naming the step that fails."""
    return _find("derivation", name, DERIVATIONS).prove(name)


def definition(name: str) -> Definition:
    """Print a definition."""
    equation = _find("definition", name, DEFINITIONS)
    return Definition(equation.tex(), shapes_in(equation.formulas()))


def _find(kind: str, name: str, known: Mapping[str, Item]) -> Item:
    if name not in known:
        raise ProofError(f"there is no {kind} named {name!r}; choose from {', '.join(known)}")
    return known[name]
