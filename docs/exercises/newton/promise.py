import numpy as np

from linclass import Objective, datasets, one_hot
from linclass.practice import check


def promised_fall(g, H):
    """How far the bottom of the bowl Q lies below the current loss."""
    # --- solution
    step = np.linalg.lstsq(H, -g)[0]
    return -g @ step / 2
    # --- starter
    # return None  # your code here
    # ---


check("the parabola 2w² at w = 3", promised_fall(np.array([12]), np.array([[4]])), 18)

X, labels = datasets.two_blobs()
E = Objective(X, one_hot(labels))
W = np.outer([7, -0.75, -0.6], [1, -1])
fall = promised_fall(E.gradient(W).ravel(), E.hessian(W))
check("the blobs, near the minimum", fall, E.loss(W) - 7.773388, 2e-3)
