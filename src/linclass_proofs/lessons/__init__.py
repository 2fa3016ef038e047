"""The derivations: one module a lesson, in the order of the course."""

from . import (
    cross_entropy,
    evaluation,
    feature_maps,
    gradient_descent,
    gradients,
    hyperplane,
    linear_discriminant,
    newton,
    one_hot,
    perceptron,
    regularization,
    softmax,
    step_size,
)

LESSONS = [
    linear_discriminant,
    hyperplane,
    perceptron,
    one_hot,
    softmax,
    cross_entropy,
    gradients,
    gradient_descent,
    step_size,
    regularization,
    newton,
    evaluation,
    feature_maps,
]
DERIVATIONS = {name: item for lesson in LESSONS for name, item in lesson.DERIVATIONS.items()}
