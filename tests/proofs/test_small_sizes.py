"""Every step again, at small sizes, by sympy's own algebra in place of our normal form."""

import pytest
import sympy as sp
from proofs.explicit import gaps, unknowns

from linclass_proofs import DERIVATIONS
from linclass_proofs.definitions import SOFTMAX
from linclass_proofs.derivation import Chain, Derivation
from linclass_proofs.functions import Delta, Partial
from linclass_proofs.notation import K, a, j, k, y


def is_zero_fraction(gap):
    """Exact arithmetic in the field of fractions, with a variable for each exponential."""
    powers = {}
    for power in gap.atoms(sp.exp):
        multiple, rest = sp.factor_terms(power.exp).as_coeff_Mul()
        powers[power] = sp.Symbol(str(rest)) ** multiple
    gap = gap.xreplace(powers)
    if gap.has(sp.log) or not all(power.exp.is_Integer for power in gap.atoms(sp.Pow)):
        return False
    symbols = {unknown: sp.Dummy() for unknown in unknowns(gap)}
    field, *_ = sp.field([sp.Dummy(), *symbols.values()], sp.QQ)
    return field.from_expr(gap.xreplace(symbols)) == 0


def vanishes(gap):
    # Most steps are identities between fractions, whatever the exponentials in them are.
    if is_zero_fraction(gap):
        return True
    # `force` takes the arguments of logarithms to be positive, which the prover has to show.
    gap = gap.replace(sp.log, lambda u: sp.expand_log(sp.log(sp.together(u)), force=True))
    return sp.simplify(sp.expand(gap)) == 0


@pytest.mark.parametrize("name", DERIVATIONS)
def test_sympy_alone_proves_each_step(name):
    found = list(gaps(DERIVATIONS[name]))
    assert len(found) >= len(DERIVATIONS[name].steps())
    for gap in found:
        assert not gap.has(sp.Sum, sp.Product, sp.KroneckerDelta)
        assert vanishes(gap), gap


def test_sympy_alone_notices_a_jacobian_without_cross_terms():
    wrong = Chain(Partial(y[k], a[j]), (Delta(k, j) * y[k] * (1 - y[k]), ""))
    verdicts = [vanishes(gap) for gap in gaps(Derivation([SOFTMAX], [wrong], at={K: 2}))]
    assert verdicts == [True, False, False, True]
