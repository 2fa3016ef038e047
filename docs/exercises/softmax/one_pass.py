import numpy as np

from linclass.practice import check


def log_sum_exp(stream):
    """LSE of the logits in `stream`, which can be read only once."""
    m, total = next(stream), 1.0
    for a in stream:
        # --- solution
        new_m = max(m, a)
        total = total * np.exp(m - new_m) + np.exp(a - new_m)
        m = new_m
        # --- starter
        # pass  # update m and total, using a
        # ---
    return m + np.log(total)


check("falling", log_sum_exp(iter([1, 0, -1])), 1.407606)
check("rising", log_sum_exp(iter([-1, 0, 1])), 1.407606)
check("a late giant", log_sum_exp(iter([0, 1000, 999])), 1000.313262)
check("all tiny", log_sum_exp(iter([-1000, -1000])), -999.306853)
