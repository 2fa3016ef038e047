import numpy as np

from linclass.practice import check


def predict(X, W, w0, classes):
    """The name of the winning class for each row of X."""
    # --- solution
    return classes[(X @ W + w0).argmax(axis=1)]
    # --- starter
    # return None  # your code here
    # ---


plants = np.array(["chive", "daffodil", "onion"])
W, w0 = np.array([[3, 0, 3], [4, 0, 1]]), np.array([-10, 0, -6])
X = np.array([[4, 1], [1, 1], [2, 3], [0, 2]])
expected = ["onion", "daffodil", "chive", "daffodil"]
check("four leaves", predict(X, W, w0, plants), expected)
check("a batch of one", predict(X[:1], W, w0, plants), ["onion"])
check("all scores negative", predict(X, W, w0 - 50, plants), expected)
