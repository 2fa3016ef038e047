"""What a page receives: textbook TeX, and an honest account of what was proved."""

import subprocess
import sys

import pytest
import sympy as sp

from linclass_proofs import DEFINITIONS, DERIVATIONS, Definition, ProofError, definition, prove
from linclass_proofs.derivation import Chain, Derivation
from linclass_proofs.functions import Exp, Ln, Partial, Sum
from linclass_proofs.notation import E, K, a, c, half, j, k, precision, t, y


@pytest.mark.parametrize("name", DERIVATIONS)
def test_every_derivation_is_proved(name):
    proof = prove(name)
    assert len(proof.steps) == len(DERIVATIONS[name].steps()) >= 2
    assert proof.steps[0][0]
    assert proof.result.endswith(proof.steps[-1][1])


def test_the_norm_that_is_printed_is_the_norm_that_proofs_use():
    norm = DEFINITIONS["norm"]
    assert Derivation([], [Chain(norm.left, (norm.right, ""))]).prove("norm").every == ["D"]


@pytest.mark.parametrize(
    ("name", "every", "at"),
    [
        ("weight-gradient", ["K", "N", "D"], ""),
        ("softmax-jacobian", ["K"], ""),
        ("orthogonality", ["D"], ""),
        ("stacked-layers", ["K", "D", "M"], ""),
        ("sigmoid-two-classes", [], "K = 2"),
        ("slope-intercept", [], "D = 2"),
        ("quadratic-step", [], ""),
    ],
)
def test_scope(name, every, at):
    proof = prove(name)
    assert (proof.every, proof.at) == (every, at)


def test_a_whole_proof():
    proof = prove("orthogonality")
    assert proof.given[1:] == [r"f(\mathbf{p}) = 0", r"f(\mathbf{q}) = 0"]
    assert proof.steps[-2:] == [("", r"f(\mathbf{p}) - f(\mathbf{q})"), ("", "0")]
    assert proof.result == r"\mathbf{w}^{\top} (\mathbf{p} - \mathbf{q}) = 0"
    assert proof.shapes == ""


def test_a_matrix_equation_comes_with_shapes():
    assert definition("scores") == Definition(
        r"\mathbf{a} = \mathbf{W}^{\top} \mathbf{x} + \mathbf{w}_{0}",
        r"\mathbf{a}: K \times 1,\ \mathbf{W}: D \times K,\ "
        r"\mathbf{x}: D \times 1,\ \mathbf{w}_{0}: K \times 1",
    )


@pytest.mark.parametrize(
    ("formula", "tex"),
    [
        (y[k] - t[k], "y_{k} - t_{k}"),
        (c - (K - 1), "c - (K - 1)"),
        (c + -K, "c + (-K)"),
        (c * -K, "c (-K)"),
        (-(c + K), "-(c + K)"),
        (-c * K, "-c K"),
        ((-c) ** 2, "(-c)^{2}"),
        ((c * K) ** 2, "(c K)^{2}"),
        (Exp(c) ** 2, "(e^{c})^{2}"),
        (c * 2, r"c \cdot 2"),
        (2 * half, r"2 \cdot \tfrac{1}{2}"),
        (Ln(c) * K, r"(\ln c) K"),
        (-Ln(c) * K, r"(-\ln c) K"),
        (Ln(c * K), r"\ln (c K)"),
        (Ln(c) ** 2, r"(\ln c)^{2}"),
        (c * (K * (c + 1) - 1), "c [K (c + 1) - 1]"),
        (Sum(k, y[k] - t[k]), r"\sum_{k=1}^{K} (y_{k} - t_{k})"),
        (Sum(k, y[k]) * c, r"\biggl(\sum_{k=1}^{K} y_{k}\biggr) c"),
        (precision.T, r"(\boldsymbol{\Sigma}^{-1})^{\top}"),
        (Partial(Partial(E, a[k]), a[j]), r"\frac{\partial^2 E}{\partial a_{j} \, \partial a_{k}}"),
    ],
)
def test_order_and_brackets_are_kept(formula, tex):
    assert sp.latex(formula) == tex


@pytest.mark.parametrize("look_up", [prove, definition])
def test_an_unknown_name_is_refused_with_the_choices(look_up):
    with pytest.raises(ProofError, match=r"named 'sofmax'; choose from .*softmax"):
        look_up("sofmax")


@pytest.mark.parametrize(
    ("arguments", "status", "expected"),
    [
        ([], 0, ["Derivations:", "  xor", "Definitions:", "  sigmoid"]),
        (["likelihood"], 0, ["definition: ", "4.  = E", "proved for every K, N"]),
        (["sofmax"], 2, ["nothing is named 'sofmax'"]),
    ],
)
def test_command_line(arguments, status, expected):
    command = [sys.executable, "-X", "utf8", "-m", "linclass_proofs", *arguments]
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert run.returncode == status
    assert all(text in run.stdout + run.stderr for text in expected)
