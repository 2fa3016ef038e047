"""Renders a page's pieces as a Jupyter notebook."""

import json
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import urljoin

from linclass_site import runtime
from linclass_site.pieces import Box, Code, Piece, Plot, Step


def render(pieces: list[Piece], words: dict[str, str], root: str, folder: str) -> str:
    """`root` leads from the notebook to its edition, and `folder` is lessons/ or labs/."""
    parts = [part for piece in pieces for part in _flatten(piece)]
    imports = "".join(part.source for part in parts if isinstance(part, Code))
    extra = "labs" if re.search(r"(?m)^(import|from) (pandas|sklearn)", imports) else "plot"
    wheel = f"{root}assets/{runtime.wheel_name()}"
    requirement = f"linclass[{extra}] @ {wheel}" if "://" in root else f"{wheel}[{extra}]"
    cells = [
        _markdown_cell(words["notebook_install"]),
        _code_cell(f'%pip install -q "{requirement}"'),
    ]
    for part in parts:
        if isinstance(part, Code):
            cells.append(_code_cell(part.source, part.text, part.hidden))
        elif isinstance(part, Plot):
            data = {"image/svg+xml": _on_white(part.svg), "text/plain": part.alt}
            drawn_by = next(cell for cell in reversed(cells) if cell["cell_type"] == "code")
            drawn_by["outputs"].append(
                {"output_type": "display_data", "data": data, "metadata": {}}
            )
        else:
            text = _with_site_links(part, root, folder)
            if cells[-1]["cell_type"] == "markdown" and not text.startswith("#"):
                cells[-1]["source"] += f"\n\n{text}"
            else:
                cells.append(_markdown_cell(text))
    notebook = {
        "cells": [cell | {"id": f"cell-{number}"} for number, cell in enumerate(cells)],
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
            "language_info": {"name": "python"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, ensure_ascii=False, indent=1) + "\n"


def _flatten(piece: Piece) -> Iterator[str | Code | Plot]:
    match piece:
        case str():
            yield piece.strip()
        case Code() | Plot():
            yield piece
        case Step(left, right, reason):
            yield f"$$\n{left} = {right}\n$$\n\n> {reason}"
        case Box(_, {"data-widget": _}):
            return  # its caption speaks of controls that a notebook does not have
        case Box("details", _, [Box("summary", _, [str(summary)]), *children]):
            # A solution stays folded, so its code is text to read and not a cell to run.
            parts = [part for child in children for part in _flatten(child)]
            body = [f"```python\n{p.source}```" if isinstance(p, Code) else p for p in parts]
            text = "\n\n".join(part for part in body if isinstance(part, str))
            yield f"<details>\n<summary>{summary}</summary>\n\n{text}\n\n</details>"
        case Box(_, _, children):
            for child in children:
                yield from _flatten(child)


def _with_site_links(markdown: str, root: str, folder: str) -> str:
    def page_link(link: re.Match[str]) -> str:
        page = urljoin(f"/{folder}", link[1]).removesuffix("index").strip("/")
        return f"]({root}{page}{'/' if page else ''}"

    markdown = re.sub(r"\]\(([\w./-]+)\.md", page_link, markdown)
    markdown = re.sub(r"\]\[(linclass[\w.]*)\]", rf"]({root}reference/api/#\1)", markdown)
    return re.sub(r"(?m) *\{#[\w-]+\}$", "", markdown)


def _on_white(svg: str) -> str:
    return svg.replace("<svg", '<svg style="background: white"', 1)


def _markdown_cell(source: str) -> dict[str, Any]:
    return {"cell_type": "markdown", "metadata": {}, "source": source}


def _code_cell(source: str, text: str = "", hidden: bool = False) -> dict[str, Any]:
    return {
        "cell_type": "code",
        "execution_count": None,
        "metadata": {"jupyter": {"source_hidden": True}, "cellView": "form"} if hidden else {},
        "outputs": [{"output_type": "stream", "name": "stdout", "text": text}] if text else [],
        "source": source.rstrip(),
    }
