"""What both estimators accept and refuse, and their place in scikit-learn."""

import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn.datasets import load_diabetes
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_estimator

from linclass import ConvergenceWarning, NotFittedError, Perceptron, SoftmaxRegression, datasets

both = pytest.mark.parametrize("Model", [SoftmaxRegression, Perceptron])
X, Y = [[10, 1], [11, 0], [12, 1], [13, 0]], [0, 0, 1, 1]
FRAME = pd.DataFrame(X, columns=["a", "b"])


@both
@pytest.mark.parametrize(
    "pair", [("no", "yes"), (-1, 1), (False, True), (0.0, 1.0), (-7, 2**62), ("b", "a")]
)
@pytest.mark.parametrize("wrap", [list, np.array, pd.Series, pd.Categorical, pd.DataFrame])
def test_labels_come_back_as_given(Model, pair, wrap):
    labels = [pair[k] for k in Y]
    predicted = Model().fit(X, wrap(labels)).predict(X).tolist()
    assert predicted == labels
    assert type(predicted[0]) is type(labels[0])


@both
@pytest.mark.parametrize(
    "table",
    [FRAME, FRAME.astype("Int64"), FRAME.astype({"b": bool}), np.uint8(X), np.array(X, object)],
)
def test_any_table_of_numbers(Model, table):
    assert_allclose(Model().fit(table, Y).coef_, Model().fit(X, Y).coef_)


@both
@pytest.mark.parametrize(
    ("table", "labels", "cause"),
    [
        (FRAME.assign(b=[1, 2, np.nan, 4]), Y, "row 2, column 'b' of X is NaN"),
        (FRAME.assign(b=[1, np.inf, 3, 4]), Y, "row 1, column 'b' of X is infinity"),
        (FRAME.assign(b=pd.array([1, 2, None, 4])), Y, "row 2, column 'b'"),
        (FRAME.assign(b=list("wxyz")), Y, "column 'b' of X holds 'w'"),
        (FRAME.assign(b=pd.date_range("2020", periods=4)), Y, "column 'b'.*dates"),
        ([[1, "2"], [3, "4"]], [0, 1], "column 1 of X holds '2'"),
        (np.ma.masked_equal(X, 12), Y, "row 2, column 0 of X is NaN"),
        (np.array(X) * 1j, Y, "not a real number"),
        (sparse.csr_array(X), Y, "toarray"),
        ([[1, 2], [3]], [0, 1], "same number of features"),
        ([1, 2, 3, 4], Y, "reshape"),
        (np.empty((0, 2)), [], "empty"),
        (X, [0, 1], "4 rows but y has 2"),
        (X, [1] * 4, "only one class"),
        (X, [0.5, 1, 2, 3], "continuous"),
        (*load_diabetes(return_X_y=True), "continuous"),
        (np.zeros((10**5, 1)), np.arange(10**5) // 4, "limit of 2000"),
        (X, ["a", None, "b", "b"], "None or NaN"),
        (X, [0, np.nan, 1, 1], "None or NaN"),
        (X, pd.array([True, None, False, False]), "None or NaN"),
        (X, np.eye(4), "1d array"),
    ],
)
def test_bad_data_is_named(Model, table, labels, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        Model().fit(table, labels)


@pytest.mark.parametrize("name", ["l2", "max_iter"])
@pytest.mark.parametrize("value", [-1, np.nan, np.inf, "1", None])
def test_bad_parameters_are_named(name, value):
    with pytest.raises(ValueError, match=name):
        SoftmaxRegression(**{name: value}).fit(X, Y)


@both
def test_predict_checks_its_input(Model):
    with pytest.raises(NotFittedError, match="call fit"):
        Model().predict(X)
    model = Model().fit(FRAME, Y)
    for table, cause in [(FRAME[["b", "a"]], "order"), ([[1]], "2 feat"), ([[1, np.nan]], "NaN")]:
        with pytest.raises(ValueError, match=cause):
            model.predict(table)


@both
@pytest.mark.parametrize("scale", [1, 1e150])
def test_inputs_are_never_written_to(Model, scale):
    points, labels = np.array(X, float) * scale, np.array(Y)
    points.flags.writeable = labels.flags.writeable = False
    assert Model().fit(points, labels).score(points, labels) == 1


@pytest.mark.parametrize(("scale", "offset"), [(1, 0), (1e-200, 0), (1e200, 0), (60, 1.7e9)])
def test_the_perceptron_separates_in_any_units(scale, offset):
    x = np.array([[10], [11], [12], [13]]) * scale + offset
    assert Perceptron().fit(x, Y).score(x, Y) == 1


def test_the_perceptron_says_when_no_line_separates():
    with pytest.warns(ConvergenceWarning, match="not linearly separable"):
        assert Perceptron().fit(*datasets.two_blobs()).score(*datasets.two_blobs()) > 0.9


def test_pipelines_searches_and_pickle():
    X, y = datasets.penguins()
    pipeline = make_pipeline(StandardScaler(), SoftmaxRegression())
    search = GridSearchCV(pipeline, {"softmaxregression__l2": [1e4, 1]}, scoring="neg_log_loss")
    assert search.fit(X, y).best_params_ == {"softmaxregression__l2": 1}
    assert_array_equal(pickle.loads(pickle.dumps(search)).predict(X), search.predict(X))
    assert cross_val_score(Perceptron(), *datasets.leaves()).mean() > 0.9


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("model", [SoftmaxRegression(), Perceptron(max_iter=20)], ids=repr)
def test_scikit_learns_own_checks(model):
    results = check_estimator(model, on_fail=None)
    assert {r["check_name"] for r in results if r["status"] == "failed"} == {
        # These want scikit-learn's own exception and warning classes, or its exact wording.
        "check_estimators_unfitted",
        "check_supervised_y_2d",
        "check_complex_data",
        "check_dtype_object",
        "check_estimators_empty_data_messages",
    }
