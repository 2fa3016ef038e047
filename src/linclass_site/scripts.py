"""Runs one script, inside a worker, and collects what it prints, warns and draws."""

import io
import os
import runpy
import sys
import traceback
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.figure import Figure

from linclass_site import Fault

LONGEST_OUTPUT = 1_000_000
STYLE: Any = {
    "figure.figsize": (5, 3.6),
    "figure.constrained_layout.use": True,
    "font.size": 11,
    "axes.titlesize": 11,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "gray",
    "xtick.color": "gray",
    "ytick.color": "gray",
    "xtick.labelsize": 10,
    "ytick.labelsize": 10,
    "grid.color": "gray",
    "grid.alpha": 0.25,
    "legend.frameon": False,
    "legend.fontsize": 10,
    "svg.fonttype": "none",
    "svg.hashsalt": "linclass",
}


def as_svg(figure: Figure) -> str:
    file = io.StringIO()
    figure.savefig(file, format="svg", transparent=True, metadata={"Date": None})
    return "<svg" + file.getvalue().partition("<svg")[2]


def send_figures_to(receive: Callable[[str], object]) -> None:
    """Apply the site's style, and make `plt.show` hand over each open figure as SVG."""

    def show(*args: object, **kwargs: object) -> None:
        for number in plt.get_fignums():
            receive(as_svg(plt.figure(number)))
        plt.close("all")

    plt.switch_backend("svg")
    plt.rcdefaults()
    plt.rcParams.update(STYLE)
    plt.show = show


def warm_up() -> None:
    """Load matplotlib's fonts and backend once, before the worker forks."""
    send_figures_to(len)
    plt.plot([0, 1])
    plt.show()


def run(name: str, source: str, expected_warning: str) -> dict[str, Any]:
    figures: list[str] = []
    send_figures_to(figures.append)
    printed, complaints = Path("stdout").resolve(), Path("stderr").resolve()
    script = Path("script", name).resolve()
    script.parent.mkdir()
    script.write_text(source)
    os.chdir(script.parent)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        try:
            runpy.run_path(name, run_name="__main__")
        except BaseException as error:
            if not (isinstance(error, SystemExit) and not error.code):
                raise Fault(f"raised\n{traceback.format_exc(limit=-4)}") from error
    sys.stdout.flush()
    sys.stderr.flush()

    warned = [f"{warning.category.__name__}: {warning.message}\n" for warning in caught]
    if unexpected := [line for line in warned if line.partition(":")[0] != expected_warning]:
        raise Fault(f"warned unexpectedly\n{''.join(unexpected)}")
    if expected_warning and not warned:
        raise Fault(f"was expected to give a {expected_warning}, and did not")
    if printed.stat().st_size > LONGEST_OUTPUT:
        raise Fault(f"printed more than {LONGEST_OUTPUT:,} bytes")
    if plt.get_fignums():
        raise Fault("drew a figure without calling plt.show()")
    return {
        "text": printed.read_text(),
        "warnings": "".join(warned) + complaints.read_text(),
        "figures": figures,
    }
