"""Plots show the right thing at any scale, and labels stay text."""

import io

import matplotlib
import numpy as np
import pytest
from matplotlib.figure import Figure
from sklearn.linear_model import LogisticRegression

from linclass import Hyperplane, Perceptron, SoftmaxRegression, datasets, plot


@pytest.fixture
def ax():
    return Figure().gca()


@pytest.mark.parametrize(("low", "high"), [(0.001, 0.003), (0, 1e6), (1.7e9, 1.7e9 + 60)])
def test_the_data_fills_the_axes(ax, low, high):
    X, y = np.linspace([low, low], [high, high], 4), [0, 0, 1, 1]
    left, right, bottom, top = plot.decision_regions(SoftmaxRegression().fit(X, y), X, y, ax).axis()
    assert max(left, bottom) < low < high < min(right, top)
    assert max(right - left, top - bottom) < 1.2 * (high - low)
    assert [len(patch.get_xy()) <= 6 for patch in ax.patches] == [True, True]


@pytest.mark.parametrize(
    ("model", "K"), [(SoftmaxRegression(), 3), (Perceptron(), 2), (LogisticRegression(), 2)]
)
def test_each_region_has_the_colour_of_its_prediction(ax, model, K):
    X, y = datasets.leaves(K)
    plot.decision_regions(model.fit(X, y), X, y, ax)
    for name, patch, points in zip(model.classes_, ax.patches, ax.collections, strict=True):
        assert model.predict([patch.get_xy().mean(axis=0)]) == [name]
        assert patch.get_facecolor()[:3] == tuple(points.get_facecolor()[0, :3])


def test_a_vertical_boundary_crosses_the_view(ax):
    x, y = plot.boundary(Hyperplane([2, 0], -1), ax, normal=True).lines[0].get_data()
    assert list(x) == [0.5, 0.5]
    assert min(y) < 0 < 1 < max(y)
    assert ax.axis() == (0, 1, 0, 1)


def test_labels_stay_text(ax):
    labels, svg = ["$5 to $9", "_other", r"$\nonsense$"], io.StringIO()
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        plot.scatter_classes(np.eye(3, 2), labels, ax).figure.savefig(svg, format="svg")
    assert all(label in svg.getvalue() for label in labels)
