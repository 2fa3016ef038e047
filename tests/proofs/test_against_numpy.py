"""The proved formulas, turned into functions, agree with the package.

Neither imports the other, and N, D and K all differ so that a misplaced transpose cannot pass.
"""

from functools import partial
from itertools import islice

import numpy as np
import pytest
import sympy as sp
from numpy.testing import assert_allclose

import linclass as lc
from linclass_proofs import DEFINITIONS, DERIVATIONS
from linclass_proofs import notation as s
from linclass_proofs.definitions import BATCH_MODEL, SOFTMAX
from linclass_proofs.formula import Quantity, Size
from linclass_proofs.given import Let, entries, scopes
from linclass_proofs.lessons import (
    evaluation,
    feature_maps,
    one_hot,
    perceptron,
    softmax,
    step_size,
)

N, D, K, M = 4, 2, 3, 5
normal = np.random.default_rng(0).normal
X, W, bias, a, v = (normal(size=size) for size in [(N, D), (D, K), K, K, K])
x, w, p, q, mu = normal(size=(5, D))
T, t = lc.softmax(normal(size=(N, K))), lc.softmax(normal(size=K))
w0, c, rate, l2 = 0.7, 1.9, 0.1, 0.6
A, folded, y = X @ W + bias, np.vstack([bias, W]), lc.softmax(a)
plane = lc.Hyperplane(w, w0)
plain, penalised = lc.Objective(X, T), lc.Objective(X, T, l2)
hessian = plain.hessian(folded).reshape(D + 1, K, D + 1, K)[1:, :, 1:]

x_folded, w_folded, u = lc.with_bias([x])[0], np.r_[w0, w], normal(size=D + 1)
label = -int(np.sign(w_folded @ x_folded))  # so that the point is a mistake
_, w_next = next(lc.perceptron_steps([x], [label], start=w_folded))

INPUTS = {
    **{s.X: X, s.W: W, s.bias: bias, s.T: T, s.Y: lc.softmax(A), s.a: a, s.t: t, s.y: y},
    **{s.x: x, s.w: w, s.w0: w0, s.p: p, s.q: q, s.c: c, s.eta: rate, s.lam: l2, s.tau: c},
    **{s.x_folded: x_folded, s.w_folded: w_folded, s.label: label, s.logit: c},
}


def evaluate(formula, given, inputs, at):
    """The formula's entries as numbers, with inputs for whatever `given` does not define."""
    sizes = {s.N: N, s.D: D, s.K: K, Size("M"): M} | at
    (scope,) = scopes([item for item in given if isinstance(item, Let)], sizes)
    names, values = {}, []
    for quantity, array in (INPUTS | inputs).items():
        rows, columns = (axis.places(scope) for axis in quantity.shape)
        for i, row in enumerate(rows):
            for j, column in enumerate(columns):
                names[quantity.unknown(row, column)] = sp.Symbol(f"input{len(values)}")
                values.append(np.reshape(array, (len(np.atleast_1d(array)), -1))[i, j])
    expressions = [entry.xreplace(names) for entry in entries(formula, scope)]
    return np.array(sp.lambdify(list(names.values()), expressions, "math")(*values), float)


def proved(name, inputs=None, conclusion=-1):
    derivation = DERIVATIONS[name]
    result = derivation.results()[conclusion].right
    return evaluate(result, derivation.given, inputs or {}, derivation.at)


def defined(name, given=(), inputs=None):
    return evaluate(DEFINITIONS[name].right, given, inputs or {}, {})


def agree(formula_entries, expected):
    assert_allclose(formula_entries, np.ravel(expected), rtol=1e-9, atol=1e-9, strict=True)


def score(point):
    return plane.decision_function([point])


def descend(objective):
    return next(islice(lc.gradient_descent(objective.gradient, folded, rate), 1, None))


loss = partial(lc.cross_entropy, T=[t])
log_sum_exp = a[0] - lc.log_softmax(a)[0]

COUNTERPARTS = {
    "fold-bias": score(x),
    "orthogonality": w @ (plane.project([p]) - plane.project([q]))[0],
    "origin-distance": plane.signed_distance([np.zeros(D)]),
    "scaling": lc.Hyperplane(c * w, c * w0).signed_distance([x]),
    "perceptron-update": label * w_next @ x_folded,
    "perceptron-length": w_next @ w_next,
    "pairwise-boundary": np.subtract.outer(x @ W + bias, x @ W + bias),
    "softmax-sums-to-one": y.sum(),
    "softmax-shift": lc.softmax(a + c),
    "sigmoid-two-classes": lc.softmax(a[:2])[0],
    "log-odds": np.subtract.outer(*[lc.log_softmax(x @ W + bias)] * 2),
    "likelihood": lc.cross_entropy(A, T),
    "cross-entropy-logits": loss([a]),
    "uniform-loss": loss([np.full(K, c)]),
    "softmax-jacobian": lc.softmax_jacobian(a),
    "logit-gradient-jacobian": lc.cross_entropy_gradient([a], [t]),
    "logit-gradient-log-sum-exp": lc.cross_entropy_gradient([a], [t]),
    "weight-gradient": plain.gradient(folded)[1:],
    "bias-gradient": plain.gradient(folded)[0],
    "errors-sum-to-zero": plain.gradient(folded)[1].sum(),
    "logit-hessian": lc.Objective([[0]], [t]).hessian(np.vstack([a, v]))[:K, :K],
    "weight-hessian": hessian.transpose(0, 2, 1, 3),  # the formula names d, d', k, j in turn
    "scaled-loss-slope": lc.cross_entropy_gradient([c * a], [t]) @ a,
    "l2-gradient": penalised.gradient(folded)[1:],
    "weight-decay": descend(penalised)[1:],
    "hessian-singular": hessian[0, 0, 1].sum(),
    "xor": score([0, 0]) + score([1, 1]),
}


@pytest.mark.parametrize("name", COUNTERPARTS)
def test_derivation(name):
    agree(proved(name), COUNTERPARTS[name])


def test_slope_and_intercept_give_a_point_on_the_boundary():
    agree(score([x[0], *proved("slope-intercept")]), 0.0)


def test_signed_distance():
    result = DERIVATIONS["signed-distance"].results()[0].right
    agree(evaluate(result, [DEFINITIONS["discriminant"]], {}, {}), plane.signed_distance([x]))


def test_projection():
    agree(proved("projection", conclusion=0), plane.project([x]))


def test_perceptron_alignment():
    agree(proved("perceptron-alignment", {perceptron.u: u}), u @ w_next)


def test_convex_regions():
    agree(
        proved("convex-regions", {one_hot.theta: 0.3}), lc.with_bias([0.3 * p + 0.7 * q]) @ folded
    )


def test_log_sum_exp_shift():
    agree(proved("log-sum-exp-shift", {softmax.m: a.max()}), log_sum_exp)


def test_binary_double():
    target = np.array([0.3, 0.7])
    chances = np.array([lc.sigmoid(a[0] - a[1]), lc.sigmoid(a[1] - a[0])])
    summed = -(target @ np.log(chances) + (1 - target) @ np.log(1 - chances))
    agree(proved("binary-double", {s.t: target}), summed)


def test_quadratic_step():
    _, after = islice(lc.gradient_descent(lambda weight: c * weight, [w0], rate), 2)
    agree(proved("quadratic-step", {step_size.L: c, step_size.weight: w0}), after)


def test_hessian_variance():
    agree(proved("hessian-variance", {step_size.v: v}), v @ lc.softmax_jacobian(a) @ v)


def test_centring():
    agree(proved("centring", {step_size.mu: mu}), x_folded @ folded)


def test_newtons_step_meets_the_condition_that_was_proved_to_flatten_the_model():
    start = folded / 10  # near enough for the full step to be taken
    _, after = islice(lc.newton(penalised.loss, penalised.gradient, penalised.hessian, start), 2)
    P = Size("P")
    inputs = {
        Quantity("H", P, P): penalised.hessian(start),
        Quantity("g", P): penalised.gradient(start).ravel(),
        Quantity("s", P): (after - start).ravel(),
    }
    derivation = DERIVATIONS["newton-step"]
    slope = evaluate(derivation.results()[0].left, derivation.given, inputs | {s.E: 0}, {P: 9})
    agree(slope, np.zeros(9))


def test_gaussian_posterior():
    means, spread, prior = normal(size=(D, K)), np.array([[2, 0.5], [0.5, 1]]), np.r_[0.2, 0.3, 0.5]
    offsets = x - means.T
    distances = np.sum(offsets * np.linalg.solve(spread, offsets.T).T, axis=1)
    inputs = {s.means: means, s.precision: np.linalg.inv(spread), evaluation.prior: prior}
    agree(proved("gaussian-posterior", inputs), lc.softmax(np.log(prior) - distances / 2))
    agree(defined("gaussian-density", inputs=inputs | {s.Z: c}), np.exp(-distances / 2) / c)


def test_stacked_layers():
    first, second = normal(size=(D + 1, M)), normal(size=(M + 1, K))
    inputs = {feature_maps.V: first[1:], feature_maps.v0: first[0]}
    inputs |= {feature_maps.W: second[1:], s.bias: second[0]}
    agree(proved("stacked-layers", inputs), lc.with_bias(lc.with_bias([x]) @ first) @ second)


@pytest.mark.parametrize(
    ("name", "given", "expected"),
    [
        ("discriminant", [], score(x)),
        ("norm", [], np.linalg.norm(w)),
        ("perceptron-step", [], w_next),
        ("scores", [], x_folded @ folded),
        ("batch-scores", [], lc.with_bias(X) @ folded),
        ("softmax", [], y),
        ("tempered-softmax", [], lc.softmax(a / c)),
        ("sigmoid", [], lc.sigmoid(c)),
        ("log-sum-exp", [], log_sum_exp),
        ("likelihood", [], np.exp(-lc.cross_entropy(A, T))),
        ("point-loss", [SOFTMAX], loss([a])),
        ("cross-entropy", [], lc.cross_entropy(A, T)),
        ("l2-objective", BATCH_MODEL, penalised.loss(folded)),
    ],
)
def test_definition(name, given, expected):
    agree(defined(name, given), expected)
