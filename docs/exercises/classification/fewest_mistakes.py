import numpy as np

from linclass.practice import check


def fewest_mistakes(values, is_chive):
    """The fewest mistakes of any rule "chive if value >= threshold"."""
    # --- solution
    thresholds = [*values, np.inf]
    return min(np.sum((values >= b) != is_chive) for b in thresholds)
    # --- starter
    # return None  # your code here
    # ---


for name, values, is_chive, expected in [
    ("a clean gap", [4, 1, 3, 2], [1, 0, 1, 0], 0),
    ("classes that alternate", [1, 2, 3, 4, 5, 6], [0, 1, 0, 1, 0, 1], 2),
    ("two leaves alike", [1, 2, 2, 3], [0, 0, 1, 1], 1),
    ("only chives", [1, 2, 3], [1, 1, 1], 0),
    ("one faint chive", [0.1, 0.2, 0.3, 0.4], [1, 0, 0, 0], 1),
]:
    answer = fewest_mistakes(np.array(values), np.array(is_chive) == 1)
    check(name, answer, expected)
