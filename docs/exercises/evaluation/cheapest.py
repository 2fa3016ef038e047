import numpy as np

from linclass.practice import check


def cheapest(Y, costs):
    """For each row of Y, the index of the action of least expected cost."""
    # --- solution
    return np.argmin(Y @ costs, axis=1)
    # --- starter
    # return np.argmax(Y, axis=1)  # ignores the costs
    # ---


Y = np.array([[0.665, 0.245, 0.090], [0.5, 0.01, 0.49], [0.1, 0.02, 0.88]])
check("equal costs", cheapest(Y, 1 - np.eye(3)), [0, 0, 2])

costs = np.array([[0, 1, 0.2], [19, 0, 19], [0.2, 1, 0]])
check("daffodils are poisonous", cheapest(Y, costs), [1, 0, 2])

with_expert = np.column_stack([costs, [0.35, 0.35, 0.35]])
check("asking an expert", cheapest(Y, with_expert), [3, 0, 3])
