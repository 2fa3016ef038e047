"""How a fit's time and peak memory grow with the rows."""

import tracemalloc
from functools import partial

from fit_cases import synthetic
from threadpoolctl import threadpool_limits
from timing import best_time, table_header, table_row

from linclass import SoftmaxRegression

CASES = [(1_000_000, 2, 2, False), (1_000_000, 20, 3, True), (200_000, 10, 50, False)]


def main():
    table_header("N × D, K", "Peak memory / (X + scores)", "Time / time on a tenth of the rows")
    for N, D, K, raw in CASES:
        X, y = synthetic(N, D, K, raw=raw)
        fit = SoftmaxRegression().fit
        tracemalloc.start()
        fit(X, y)
        memory = tracemalloc.get_traced_memory()[1] / (8 * N * (D + K))
        tracemalloc.stop()
        whole, tenth = (best_time(partial(fit, X[:n], y[:n])) for n in (N, N // 10))
        name = f"{N:,} × {D}, {K}" + ", raw" * raw
        table_row(name, f"{memory:.1f}", f"{whole / tenth:.1f}")


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
