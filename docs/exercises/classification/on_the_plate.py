import numpy as np

from linclass.practice import check


def on_the_plate(predicted, labels):
    """How many daffodils were called chives."""
    # --- solution
    return np.sum((predicted == "chive") & (labels == "daffodil"))
    # --- starter
    # return None  # your code here
    # ---


labels = np.array(["chive"] * 2 + ["daffodil"] * 3)
opposite = np.array(["daffodil"] * 2 + ["chive"] * 3)
check("every answer right", on_the_plate(labels, labels), 0)
check("every answer wrong", on_the_plate(opposite, labels), 3)
check("eat nothing", on_the_plate(np.full(5, "daffodil"), labels), 0)
check("eat everything", on_the_plate(np.full(5, "chive"), labels), 3)
