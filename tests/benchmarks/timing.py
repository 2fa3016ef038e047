"""A stopwatch and a Markdown table, for the package's benchmarks."""

from time import perf_counter


def best_time(run, budget=0.25):
    """The fewest seconds that `run` takes, over at least three runs; just one with no budget."""
    times = []
    while len(times) < (3 if budget else 1) or sum(times) < budget:
        start = perf_counter()
        run()
        times.append(perf_counter() - start)
    return min(times)


def table_row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def table_header(*names):
    table_row(*names)
    table_row(*["---"] * len(names))
