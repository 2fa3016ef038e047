"""Times builds of a copy of the project against the stock site.

uv run python tests/benchmarks/site_build.py
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat
import stock_site
from nbclient import NotebookClient

from linclass_site import ROOT

REPEATS = 3


def seconds(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def build(folder):
    env = os.environ | {"PYTHONPATH": str(folder / "src")}
    command = [sys.executable, "-m", "mkdocs", "build"]
    subprocess.run(command, cwd=folder, env=env, check=True, capture_output=True)


def execute(notebooks):
    for path in notebooks:
        notebook = nbformat.read(path, as_version=4)
        NotebookClient(notebook, resources={"metadata": {"path": path.parent}}).execute()


def one_round(ours, stock):
    shutil.rmtree(ours / ".cache" / "results")
    cold = seconds(lambda: build(ours))
    with open(ours / "docs/en/lessons/softmax.md", "a", encoding="utf-8") as lesson:
        lesson.write("\nOne more sentence, with $x^2$ in it.\n")
    edited = seconds(lambda: build(ours))
    notebooks = stock_site.write(ours / "site" / "en", stock)
    return cold, edited, seconds(lambda: build(stock)), seconds(lambda: execute(notebooks))


with tempfile.TemporaryDirectory() as scratch:
    ours, stock = Path(scratch, "ours"), Path(scratch, "stock")
    shutil.copytree(ROOT, ours, ignore=shutil.ignore_patterns(".venv", ".git"))
    build(ours)  # fetches the downloads, which are set-up and not part of a build
    rounds = [one_round(ours, stock) for _ in range(REPEATS)]

cold, edited, stock_build, executing = map(statistics.median, zip(*rounds, strict=True))
print("| Build | linclass | Peer | Peer's time | Times faster |\n|---|--:|---|--:|--:|")
for name, time_taken, peer, peers_time in [
    ("Cold", cold, "stock build", stock_build),
    ("After a prose edit", edited, "stock build", stock_build),
    ("After a prose edit", edited, "only executing the notebooks", executing),
]:
    ratio = peers_time / time_taken
    print(f"| {name} | {time_taken:.1f} s | {peer} | {peers_time:.1f} s | {ratio:.1f} |")
