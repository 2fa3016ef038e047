import numpy as np

from linclass.practice import check


def encode(labels, classes):
    """One-hot targets, with a column for each of `classes`, in that order."""
    # --- solution
    T = np.zeros((len(labels), len(classes)))
    for n, label in enumerate(labels):
        T[n, classes.index(label)] = 1
    return T
    # --- starter
    # seen = sorted(set(labels))
    # T = np.zeros((len(labels), len(classes)))
    # for n, label in enumerate(labels):
    #     T[n, seen.index(label)] = 1
    # return T
    # ---


plants = ["chive", "daffodil", "onion"]
check("one of each", encode(plants, plants), np.eye(3))
check("no chives", encode(["onion", "daffodil"], plants), [[0, 0, 1], [0, 1, 0]])
check("sizes", encode(["small", "large"], ["small", "large"]), [[1, 0], [0, 1]])
