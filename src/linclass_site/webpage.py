"""The Markdown extension that renders a page's pieces as HTML."""

import ast
import re
import sys
from collections.abc import Callable, Iterator
from html import escape
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from linclass_site import svg
from linclass_site.pieces import Box, Code, Markup, Piece, Plot, Step

LEXER, FORMATTER = PythonLexer(), HtmlFormatter(nowrap=True)
IN_BROWSER = {"numpy", "linclass", *sys.stdlib_module_names}


def runs_in_browser(source: str) -> bool:
    imported = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            parent = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            imported |= {parent + alias.name for alias in node.names}
    return all(
        name.partition(".")[0] in IN_BROWSER and not name.startswith("linclass.plot")
        for name in imported
    )


class Renderer:
    """Yields Markdown, in which `raw` has replaced each run of HTML by a placeholder."""

    def __init__(self, raw: Callable[[str], str], words: dict[str, str], notebook: str) -> None:
        self.raw, self.words, self.notebook = raw, words, notebook
        self.plots_seen = 0

    def render(self, piece: Piece) -> Iterator[str]:
        match piece:
            case str():
                yield piece
            case Markup(html):
                yield self.raw(html)
            case Code(hidden=False):
                yield self.raw(self._code(piece))
            case Plot(drawing, alt):
                self.plots_seen += 1
                yield self.raw(
                    f'<div class="plot" role="img" aria-label="{escape(alt)}">'
                    f"{svg.inline(drawing, f'figure-{self.plots_seen}')}</div>"
                )
            case Step(left, right, reason):
                yield self.raw(_formula("left", left) + _formula("right", f"{{}}= {right}"))
                yield from self.render(Box("div", {"class": "reason"}, [reason]))
            case Box("summary", _, [str(text)]):
                yield self.raw(f"<summary>{escape(text)}</summary>")
            case Box(tag, attributes, children):
                written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
                yield self.raw(f"<{tag}{written}>")
                for child in children:
                    yield from self.render(child)
                yield self.raw(f"</{tag}>")

    def _code(self, code: Code) -> str:
        coloured = highlight(code.source, LEXER, FORMATTER)
        html = '<div class="language-python highlight">'
        html += f"<pre><code>{coloured}</code></pre></div>"
        mark = ""
        if code.name and runs_in_browser(code.source):
            mark = f' data-runnable="{code.name}"'
            html += _bar(
                "".join(
                    f'<button class="control" data-{action}>{self.words[action]}</button>'
                    for action in ("run", "edit", "reset")
                )
            )
            html += '<pre data-run-output aria-live="polite" hidden></pre>'
        elif code.name and self.notebook:
            html += _bar(f'<a href="{self.notebook}" download>{self.words["run_in_notebook"]}</a>')
        if code.warnings:
            html += f'<pre class="warnings">{escape(code.warnings)}</pre>'
        if code.text:
            html += f"<div data-output><pre>{escape(code.text)}</pre></div>"
        return f'<div class="example"{mark}>{html}</div>'


def _bar(content: str) -> str:
    return f'<div class="run-bar">{content}</div>'


def _formula(side: str, tex: str) -> str:
    # Inline math, unlike display math, can wrap on a narrow screen.
    math = f'<span class="arithmatex">\\(\\displaystyle {escape(tex)}\\)</span>' if tex else ""
    return f'<div class="{side}">{math}</div>'


class Pieces(Preprocessor):
    def __init__(self, md: Markdown, extension: "PageExtension") -> None:
        super().__init__(md)
        self.extension = extension

    def run(self, lines: list[str]) -> list[str]:
        pieces, self.extension.pieces = self.extension.pieces, []
        if not pieces:  # mkdocstrings converts each docstring with this extension too
            return lines
        self.md.treeprocessors.register(Leftovers(self.md, self.extension.leftovers), "left", 7)
        renderer = Renderer(self.md.htmlStash.store, self.extension.words, self.extension.notebook)
        blocks = [block for piece in pieces for block in renderer.render(piece)]
        return "\n\n".join([*blocks, ""]).split("\n")


class Leftovers(Treeprocessor):
    """Markdown passes mistyped markup through as text. This reports it."""

    def __init__(self, md: Markdown, found: list[str]) -> None:
        super().__init__(md)
        self.found = found

    def run(self, root: Element) -> None:
        prose = (block for block in root if block.get("class") != "mkdocstrings")
        for element in (element for block in prose for element in block.iter()):
            is_verbatim = element.tag == "code" or element.get("class") == "arithmatex"
            for text in (None if is_verbatim else element.text, element.tail):
                if text and (found := re.search(r"\$|`|\*\*|\{#|^(!!!|\?\?\?|:::)", text)):
                    context = text[max(0, found.start() - 30) : found.end() + 30]
                    self.found.append(f"'{found[0]}' was left as plain text in {context!r}")


class PageExtension(Extension):
    """Renders `pieces`, which the caller sets before each page is converted."""

    def __init__(self, words: dict[str, str]) -> None:
        super().__init__()
        self.words, self.notebook = words, ""
        self.pieces: list[Piece] = []
        self.leftovers: list[str] = []

    def extendMarkdown(self, md: Markdown) -> None:
        # After whitespace is normalised, which would erase placeholders, and before fences.
        md.preprocessors.register(Pieces(md, self), "linclass-pieces", 28)
