import numpy as np

from linclass.practice import check

np.seterr(all="ignore")


def softmax(A):
    """Probabilities for each row of the (N, K) logits A."""
    # --- solution
    positive = np.exp(A - A.max(axis=1, keepdims=True))
    return positive / positive.sum(axis=1, keepdims=True)
    # --- starter
    # positive = np.exp(A - A.max())
    # return positive / positive.sum(axis=1)
    # ---


low, high = 0.268941, 0.731059
check("one leaf", softmax(np.array([[0, 1]])), [[low, high]])
check("two leaves", softmax(np.array([[0, 1], [3, 3]])), [[low, high], [0.5, 0.5]])
check("far apart", softmax(np.array([[0, 1], [901, 900]])), [[low, high], [high, low]])
