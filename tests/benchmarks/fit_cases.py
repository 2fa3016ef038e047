"""The data sets on which fits are timed."""

from functools import partial

import numpy as np
from sklearn import datasets as bundled

from linclass import datasets, softmax


def real(load, scaled=False):
    X, y = load(return_X_y=True)
    return ((X - X.mean(0)) / (X.std(0) + (X.std(0) == 0)) if scaled else X), y


def synthetic(N, D, K, signal=2.0, correlation=0.0, raw=False, skew=0.0, density=1.0):
    """Labels drawn from a softmax model whose scores have standard deviation `signal`."""
    rng = np.random.default_rng([N, D, K])
    X = rng.normal(size=(N, D))
    for d in range(1, D if correlation else 0):
        X[:, d] = correlation * X[:, d - 1] + np.sqrt(1 - correlation**2) * X[:, d]
    if density < 1:
        X = 1.0 * (rng.random((N, D)) < density * rng.exponential(size=D))
    A = (X - X.mean(0)) @ rng.normal(size=(D, K))
    Y = softmax(A * signal / A.std() - skew * np.linspace(0, 1, K))
    y = (Y.cumsum(axis=1)[:, :-1] < rng.random((N, 1))).sum(axis=1)
    if raw:
        X = (X + rng.uniform(-5, 5, D)) * 10 ** rng.uniform(-2, 3, D)
    return X, y


def clusters(N, D, K, **options):
    return bundled.make_classification(
        N, D, n_informative=D // 2, n_classes=K, random_state=0, **options
    )


def blobs(N, D, K, std):
    return bundled.make_blobs(N, D, centers=K, cluster_std=std, random_state=0)


TUNED = {
    "two blobs": datasets.two_blobs,
    "penguins, raw": datasets.penguins,
    "iris, raw": partial(real, bundled.load_iris),
    "wine, raw": partial(real, bundled.load_wine),
    "breast cancer, scaled": partial(real, bundled.load_breast_cancer, scaled=True),
    "digits, raw": partial(real, bundled.load_digits),
    "digits, scaled": partial(real, bundled.load_digits, scaled=True),
    "small, noisy": partial(synthetic, 1000, 20, 5, signal=1),
    "medium, two classes": partial(synthetic, 10_000, 50, 2),
    "medium, noisy": partial(synthetic, 20_000, 100, 10, signal=1),
    "correlated": partial(synthetic, 10_000, 100, 5, correlation=0.95),
    "raw units": partial(synthetic, 20_000, 20, 4, raw=True),
    "nearly separable": partial(synthetic, 5000, 50, 20, signal=30),
    "nearly separable, two classes": partial(synthetic, 50_000, 100, 2, signal=50),
    "fifty classes": partial(synthetic, 10_000, 40, 50),
    "rare classes": partial(synthetic, 20_000, 30, 8, skew=6),
    "indicator features": partial(synthetic, 5000, 300, 4, density=0.03),
    "many features": partial(synthetic, 4000, 1000, 2),
    "square": partial(synthetic, 600, 600, 5),
    "wide": partial(synthetic, 200, 5000, 3),
    "wide, two classes": partial(synthetic, 100, 10_000, 2),
    "clusters": partial(clusters, 5000, 40, 6),
    "far-apart blobs": partial(blobs, 3000, 20, 15, std=4),
    "tall": partial(synthetic, 200_000, 20, 5),
    "very tall": partial(synthetic, 1_000_000, 10, 2),
}

# The solver was never tuned on these.
FRESH = {
    "wine, scaled": partial(real, bundled.load_wine, scaled=True),
    "small, raw units": partial(synthetic, 300, 6, 4, raw=True),
    "small, nearly separable": partial(synthetic, 800, 12, 2, signal=12),
    "small, many classes": partial(synthetic, 2500, 16, 9, signal=2.5),
    "noisy": partial(synthetic, 45_000, 25, 4, signal=0.8),
    "noisy, two classes": partial(synthetic, 25_000, 70, 2, signal=1),
    "correlated": partial(synthetic, 8000, 150, 3, correlation=0.85),
    "raw units, two classes": partial(synthetic, 60_000, 24, 2, raw=True),
    "raw and correlated": partial(synthetic, 9000, 18, 11, correlation=0.6, raw=True),
    "nearly separable": partial(synthetic, 7000, 45, 14, signal=20),
    "forty classes": partial(synthetic, 15_000, 32, 40, signal=3),
    "indicator features": partial(synthetic, 12_000, 180, 3, density=0.04),
    "wide": partial(synthetic, 150, 4000, 6, correlation=0.3),
    "clusters": partial(clusters, 18_000, 50, 4, class_sep=1.5),
    "blobs": partial(blobs, 10_000, 12, 7, std=6),
    "very tall": partial(synthetic, 800_000, 14, 3),
}
