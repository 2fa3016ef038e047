"""The package installs and works away from the checkout."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FIT = """
import importlib.resources, importlib.util, linclass
X, y = linclass.datasets.penguins()
model = linclass.SoftmaxRegression().fit(X[:, :2], y)
assert model.score(X[:, :2], y) > 0.9
assert importlib.resources.files("linclass").joinpath("py.typed").is_file()
others = ["matplotlib", "scipy", "sklearn", "linclass_site", "linclass_proofs"]
print(*filter(importlib.util.find_spec, others))
"""
PLOT = """
from linclass.plot import decision_regions
decision_regions(model, X[:, :2], y).figure.savefig("regions.svg")
"""


def uv(folder, *arguments):
    command = [sys.executable, "-m", "uv", *arguments]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def run_with(folder, requirement, code):
    uv(folder, "venv", "--python", sys.executable, "env")
    uv(folder, "pip", "install", "--python", "env", requirement)
    return uv(folder, "run", "--no-project", "--python", "env", "python", "-I", "-c", code)


def test_a_wheel_with_the_plot_extra(tmp_path):
    uv(tmp_path, "build", "--wheel", "--out-dir", ".", ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    assert run_with(tmp_path, f"{wheel}[plot]", FIT + PLOT) == "matplotlib"
    assert "Gentoo" in (tmp_path / "regions.svg").read_text(encoding="utf-8")


@pytest.mark.skipif(not (shutil.which("git") and (ROOT / ".git").exists()), reason="needs a clone")
def test_a_git_url_with_numpy_alone(tmp_path):
    assert run_with(tmp_path, f"git+{ROOT.as_uri()}", FIT) == ""
