"""Executes a lab's cells with mkdocs-jupyter, inside a worker, and collects their outputs."""

import re
from typing import Any

import nbformat
from bs4 import BeautifulSoup
from mkdocs_jupyter.nbconvert2 import nb2html
from nbclient.exceptions import CellExecutionError

from linclass_site import Fault

SET_UP = """
import linclass_site.scripts, linclass_site.worker
linclass_site.worker.import_from_source("linclass")
linclass_site.scripts.send_figures_to(lambda svg: display({"text/plain": svg}, raw=True))
"""


def run(*cells: str) -> list[dict[str, Any]]:
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, [SET_UP, *cells])])
    nbformat.write(notebook, "lab.ipynb")
    try:
        page = nb2html("lab.ipynb", execute=True, kernel_name="python3", allow_errors=False)
    except CellExecutionError as error:
        raise Fault(re.sub(r"\x1b\[[\d;]*m", "", str(error))) from error
    # Only the outputs are kept: the site lays out a lab as it does a lesson.
    rendered = BeautifulSoup(page, "html.parser").select(
        ".jp-CodeCell:has(> .jp-Cell-inputWrapper)"
    )
    return [_outputs(cell) for cell in rendered[1:]]


def _outputs(cell: Any) -> dict[str, Any]:
    text, figures = "", []
    for output in cell.select(".jp-OutputArea-output"):
        kind = output.get("data-mime-type")
        if kind == "application/vnd.jupyter.stderr":
            raise Fault(f"a cell warned unexpectedly\n{output.get_text()}")
        if kind != "text/plain":
            raise Fault(f"a cell gave {kind} output; show the result with print()")
        if (content := output.pre.get_text()).startswith("<svg"):
            figures.append(content)
        else:
            text += content
    return {"text": text, "warnings": "", "figures": figures}
