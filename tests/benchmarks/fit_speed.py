"""Time SoftmaxRegression().fit against scikit-learn's best solver at the same accuracy."""

import argparse
import warnings
from functools import partial
from statistics import geometric_mean

import fit_cases
import numpy as np
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits
from timing import best_time, table_header, table_row

from linclass import Objective, SoftmaxRegression, one_hot

SOLVERS = ["newton-cg", "lbfgs", "newton-cholesky"]
TOLERANCES = 10 ** -np.arange(1, 12, 0.5)


def objective_of(model, objective):
    W = np.vstack([model.intercept_, model.coef_.T])
    return objective.loss(W if W.shape[1] > 1 else W * [-0.5, 0.5])


def rivals(X, y, objective, optimum):
    """Each solver at the loosest tolerance that comes within 1e-6, unless it is far behind."""
    K = len(set(y))
    unknowns = X.shape[1] * (K if K > 2 else 1)
    found, fastest = [], np.inf
    solvers = SOLVERS[::-1] if unknowns < 300 else SOLVERS if unknowns < 1500 else SOLVERS[:2]
    for solver in solvers:
        for tol in TOLERANCES:
            model = LogisticRegression(C=1 if K > 2 else 2, solver=solver, tol=tol, max_iter=5000)
            seconds = best_time(partial(model.fit, X, y), budget=0)
            if objective_of(model, objective) <= optimum * (1 + 1e-6):
                found.append((seconds, model))
                fastest = min(fastest, seconds)
                break
            if seconds > 1.5 * fastest + 0.02:
                break
    return [model for seconds, model in found if seconds <= 2 * fastest + 0.02]


def optimum_of(X, y, objective):
    """The lower of our objective and that of scikit-learn's, run on from ours to its limit."""
    ours = SoftmaxRegression().fit(X, y)
    two = len(ours.classes_) == 2
    peer = LogisticRegression(C=1 + two, solver="newton-cg", tol=1e-12, max_iter=4, warm_start=True)
    peer.coef_ = 2 * ours.coef_[1:] if two else ours.coef_.copy()
    peer.intercept_ = 2 * ours.intercept_[1:] if two else ours.intercept_.copy()
    return min(objective_of(model, objective) for model in (ours, peer.fit(X, y)))


def timed(model, X, y, threads):
    with threadpool_limits(threads):
        return best_time(partial(model.fit, X, y))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", choices=["tuned", "fresh"])
    parser.add_argument("--threads", type=int, nargs="+", default=[1, 2])
    options = parser.parse_args()
    warnings.filterwarnings("ignore", module="sklearn|scipy")
    table_header("Case", "N × D, K", "linclass, ms", "scikit-learn, ms", "Solver", "Gap", "Ratio")
    ratios = []
    for name, make in getattr(fit_cases, options.cases.upper()).items():
        X, y = make()
        objective, model = Objective(X, one_hot(y), l2=1), SoftmaxRegression()
        with threadpool_limits(1):
            optimum = optimum_of(X, y, objective)
            peers = rivals(X, y, objective, optimum)
        ours = min(timed(model, X, y, n) for n in options.threads)
        theirs, solver = min((timed(m, X, y, n), m.solver) for m in peers for n in options.threads)
        gap = objective_of(model, objective) / optimum - 1
        assert gap <= 1e-6, f"{name}: linclass stopped {gap:.1e} above the optimum"
        ratios.append(theirs / ours)
        shape = f"{len(X):,} × {X.shape[1]:,}, {len(model.classes_)}"
        times = f"{ours * 1e3:.2f}", f"{theirs * 1e3:.2f}"
        table_row(name, shape, *times, solver, f"{gap:.0e}", f"{ratios[-1]:.1f}×")
    print(f"\nGeometric mean {geometric_mean(ratios):.1f}×, lowest {min(ratios):.1f}×.")


if __name__ == "__main__":
    main()
