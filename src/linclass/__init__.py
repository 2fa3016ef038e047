"""Linear classification in a few hundred readable lines of numpy.

There are N points, D features and K classes. A batch has one point a row: X is (N, D), W is
(D, K), and the scores A, probabilities Y and targets T are (N, K). Losses are summed over the
points. Where the bias is folded into the weights, it comes first.
"""

from linclass import datasets
from linclass.activations import log_softmax, sigmoid, softmax, softmax_jacobian
from linclass.encoding import one_hot
from linclass.estimators import ConvergenceWarning, Perceptron, SoftmaxRegression
from linclass.features import polynomial_features, with_bias
from linclass.geometry import Hyperplane, region_polygons
from linclass.losses import Objective, cross_entropy, cross_entropy_gradient
from linclass.metrics import accuracy, confusion_matrix
from linclass.optimize import (
    gradient_check,
    gradient_descent,
    line_search,
    newton,
    numerical_gradient,
)
from linclass.perceptron import perceptron_steps
from linclass.validation import NotFittedError

__all__ = [
    "ConvergenceWarning",
    "Hyperplane",
    "NotFittedError",
    "Objective",
    "Perceptron",
    "SoftmaxRegression",
    "accuracy",
    "confusion_matrix",
    "cross_entropy",
    "cross_entropy_gradient",
    "datasets",
    "gradient_check",
    "gradient_descent",
    "line_search",
    "log_softmax",
    "newton",
    "numerical_gradient",
    "one_hot",
    "perceptron_steps",
    "polynomial_features",
    "region_polygons",
    "sigmoid",
    "softmax",
    "softmax_jacobian",
    "with_bias",
]
