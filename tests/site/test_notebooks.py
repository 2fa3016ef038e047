"""Every lesson and lab downloads as a notebook that runs from top to bottom."""

import re
from urllib.request import urlopen

import nbformat
import pytest
from nbclient import NotebookClient
from reading import LABS, LESSONS, article


def notebook_of(site, name, language="en"):
    link = article(site, name, language).select_one("a[href$='.ipynb']")
    notebook = nbformat.read(site / language / name / link["href"], as_version=4)
    nbformat.validate(notebook)
    return notebook


def cells_of(notebook, kind):
    return [cell for cell in notebook.cells if cell.cell_type == kind]


def printed(cell):
    return "".join(output.text for output in cell.outputs if output.get("name") == "stdout")


@pytest.mark.parametrize("name", LESSONS + LABS)
def test_a_notebook_runs_in_a_clean_kernel(site, name, tmp_path):
    notebook = notebook_of(site, name)
    install, *cells = cells_of(notebook, "code")
    shown = [printed(cell) for cell in cells]
    notebook.cells.remove(install)  # it would replace the package under test with a copy
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()
    for cell, text in zip(cells, shown, strict=True):
        assert not text or printed(cell) == text


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("name", LESSONS + LABS)
def test_a_notebook_holds_the_whole_page(site, name, language):
    notebook, page = notebook_of(site, name, language), article(site, name, language)
    prose = "\n".join(cell.source for cell in cells_of(notebook, "markdown"))
    outputs = [output for cell in cells_of(notebook, "code") for output in cell.outputs]
    figures = [output for output in outputs if "image/svg+xml" in output.get("data", {})]
    assert len(figures) == len(page.select("figure:not([data-widget]) .plot"))
    assert prose.count("<details>") == 2 * len(page.select("[data-exercise]"))
    for formula in page.select("[data-derivation] .right annotation"):
        assert formula.get_text().partition("= ")[2] in prose
    assert not re.search(r"(?m)^///|\{#|\.md[)#]|\]\[linclass", prose)


@pytest.mark.parametrize("name", LESSONS + LABS)
def test_the_first_code_cell_only_installs_the_sites_wheel(site, base_url, name):
    first = cells_of(notebook_of(site, name), "code")[0].source
    url = re.fullmatch(r'%pip install -q "linclass\[(?:plot|labs)\] @ (\S+\.whl)"', first)[1]
    assert url.startswith(base_url)
    with urlopen(url) as wheel:
        assert wheel.read(2) == b"PK"
