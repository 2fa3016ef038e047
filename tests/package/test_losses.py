"""Activations and losses: hard inputs, properties, and agreement with mpmath."""

import mpmath
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy import inf, nan
from numpy.testing import assert_allclose, assert_array_equal

from linclass import (
    Objective,
    cross_entropy,
    cross_entropy_gradient,
    gradient_check,
    log_softmax,
    numerical_gradient,
    sigmoid,
    softmax,
    softmax_jacobian,
)

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)
rows = st.lists(st.floats(-300, 300), min_size=2, max_size=40)
LOW, HIGH = 0.11920292202211756, 0.8807970779778824
THREE = [0.24472847105479764, 0.6652409557748219, 0.09003057317038046]


@pytest.mark.parametrize(
    ("function", "arguments", "expected"),
    [
        (softmax, [[900, 901, 899]], THREE),
        (softmax, [[[0, 2], [5, 5]]], [[LOW, HIGH], [0.5, 0.5]]),
        (softmax, [[[0, 5], [2, 5]], 0], [[LOW, 0.5], [HIGH, 0.5]]),
        (softmax, [[-3, inf, 5, 0]], [0, 1, 0, 0]),
        (softmax, [[[inf, -inf], [0, 2]]], [[1, 0], [LOW, HIGH]]),
        (softmax, [[1e308, -1e308]], [1, 0]),
        (softmax, [np.uint8([2, 3, 1])], THREE),
        (log_softmax, [[45, 0]], [-2.8625185805493937e-20, -45]),
        (log_softmax, [[inf, 0]], [0, -inf]),
        (sigmoid, [-40], 4.248354255291589e-18),
        (sigmoid, [[-inf, inf]], [0, 1]),
        (sigmoid, [np.uint8([2])], [HIGH]),
        (cross_entropy, [[[0, 38]], [[0, 1]]], 3.1391327920480296e-17),
        (cross_entropy, [[[2, -inf, 0]], [[1, 0, 0]]], 0.1269280110429725),
        (cross_entropy, [[[2, -inf]], [[0, 1]]], inf),
        (cross_entropy_gradient, [[[2, -inf, 0]], [[1, 0, 0]]], [[-LOW, 0, LOW]]),
    ],
)
@pytest.mark.filterwarnings("error")
def test_hard_values(function, arguments, expected):
    assert_allclose(function(*arguments), expected, rtol=1e-14)


@pytest.mark.parametrize("function", [softmax, log_softmax])
@pytest.mark.parametrize("row", [[-inf, -inf], [0, nan], [inf, inf], [inf, nan]])
def test_a_row_without_probabilities_is_named(function, row):
    with pytest.raises(ValueError, match="row 1 "):
        function([[0, 0], row])


@pytest.mark.parametrize("function", [cross_entropy, cross_entropy_gradient])
@pytest.mark.parametrize(
    "T", [[0, 1], [[0], [1]], [[1, 1], [0, 1]], [[2, -1], [0, 1]], [[nan, 1], [0, 1]], ["a", "b"]]
)
def test_targets_must_be_distributions(function, T):
    with pytest.raises(ValueError, match="sum to one"):
        function(np.zeros((2, 2)), T)


@quick
@given(rows)
def test_agreement_with_mpmath(a):
    with mpmath.workdps(320):
        total = mpmath.fsum(map(mpmath.exp, a))
        logs = [x - mpmath.log(total) for x in a]
        assert_allclose(log_softmax(a), np.array(logs, float), rtol=1e-12)
        assert_allclose(softmax(a), np.array([mpmath.exp(x) for x in logs], float), rtol=1e-12)
        assert_allclose(sigmoid(a[0]), float(1 / (1 + mpmath.exp(-a[0]))), rtol=1e-14)


@quick
@given(rows, st.floats(-1e3, 1e3))
def test_softmax_ignores_a_shift_and_leaves_its_input_alone(a, shift):
    A = np.array([a, a[::-1]])
    assert_allclose(softmax(A + shift), softmax(A), rtol=1e-9)
    assert_array_equal(A[0], a)


def test_jacobian_matches_differences():
    a = np.array([1.0, -0.5, 0.2, 2])
    expected = [numerical_gradient(lambda a, k=k: softmax(a)[k], a) for k in range(4)]
    assert_allclose(softmax_jacobian(a), expected, atol=1e-9)


def test_objective_derivatives_match_differences():
    rng = np.random.default_rng(0)
    E = Objective(rng.normal(size=(7, 4)), softmax(rng.normal(size=(7, 3))), l2=0.7)
    W, direction = rng.normal(size=(2, 5, 3))
    assert gradient_check(E.loss, E.gradient, W) < 1e-8
    change = (E.gradient(W + 1e-6 * direction) - E.gradient(W - 1e-6 * direction)) / 2e-6
    assert_allclose(E.hessian(W) @ direction.ravel(), change.ravel(), atol=1e-7)
    assert E.loss(W + [[9], [0], [0], [0], [0]]) == pytest.approx(E.loss(W))  # noqa: RUF005
