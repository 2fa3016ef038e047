"""The MkDocs hooks, which only carry data between MkDocs and the modules beside them."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import CombinedEvent, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url, meta

from linclass_site import DOCS, Fault, jobs, katex, labels, links, notebooks, runtime, translations
from linclass_site.directives import Expander, Source
from linclass_site.pieces import Piece
from linclass_site.webpage import PageExtension

WIDGET_FORMULAS = jobs.Job(
    "the widgets' formulas", "widget_formulas.javascript", packages=("linclass_proofs",)
)
UNSEARCHED = re.compile(
    r'<(svg|pre)\b.*?</\1>|<(span|div) class="(?:arithmatex|run-bar)">.*?</\2>', re.DOTALL
)

extension: PageExtension
pieces: dict[str, list[Piece]]
formulas: dict[tuple[str, bool], str]


@contextmanager
def stopping(page: str = "") -> Iterator[None]:
    """Stop the build with a plain message, even under --quiet."""
    try:
        yield
    except Fault as fault:
        raise PluginError(f"{page}: {fault}" if page else str(fault)) from fault


@event_priority(100)
def on_config(config: MkDocsConfig) -> None:
    global extension
    language = config.theme["language"]
    if not config.site_url and (site_url := os.environ.get("SITE_URL")):
        config.site_url = f"{site_url.rstrip('/')}/{language}/"
    with stopping():
        config.extra["words"] = labels.group(language, "page")
    config.site_description = config.extra["words"]["description"]
    for palette in config.theme["palette"]:
        palette["toggle"]["name"] = config.extra["words"][palette["toggle"]["name"]]
    extension = PageExtension(config.extra["words"])
    config.markdown_extensions.append(extension)  # type: ignore[arg-type]


def on_files(files: Files, config: MkDocsConfig) -> None:
    global pieces
    language = config.theme["language"]
    shared = sorted(path for path in (DOCS / "assets").rglob("*.*") if path.suffix != ".pyc")
    for path in shared:
        files.append(File(path.relative_to(DOCS).as_posix(), str(DOCS), config.site_dir, True))
    if language != "en":  # contributor pages are in English only
        for path in sorted((DOCS / "en" / "project").glob("*.md")):
            files.append(File(f"project/{path.name}", str(DOCS / "en"), config.site_dir, True))
        for page in translations.pages("en"):
            if page not in files.src_uris:
                raise PluginError(f"docs/{language}/{page} is missing: translate docs/en/{page}")

    pages = [*files.documentation_pages()]
    sources = [Source(file.src_uri, meta.get_data(file.content_string)[0]) for file in pages]
    needed: dict[jobs.Job, str] = {}
    for source in sources:
        with stopping(source.path):
            needed = dict.fromkeys(source.jobs(), source.path) | needed
    with stopping():
        results = jobs.run(needed | {WIDGET_FORMULAS: "widgets"})
        assets = katex.files() | runtime.files()
        browser_labels = json.dumps(labels.for_browser(language))
    assets["widgets/formulas.js"] = results[WIDGET_FORMULAS].encode()
    assets["labels.js"] = f"export default {browser_labels};\n".encode()
    for name, content in assets.items():
        files.append(File.generated(config, f"assets/{name}", content=content))

    pieces = {}
    for file, source in zip(pages, sources, strict=True):
        root = get_relative_url("./", file.url)
        with stopping(source.path):
            expander = Expander(source, results, language, config.site_url or "", root)
            pieces[source.path] = expander.page()
        if name := _notebook_name(file):
            folder = f"{Path(source.path).parent}/"
            notebook = notebooks.render(
                pieces[source.path], extension.words, config.site_url or root, folder
            )
            files.append(File.generated(config, file.url + name, content=notebook))


def on_nav(nav: Navigation, **_: Any) -> None:
    for section in nav.items:
        if section.title:
            if section.title not in extension.words:
                raise PluginError(
                    f"the nav section '{section.title}' needs a key in labels/page.yml"
                )
            section.title = extension.words[section.title]


def on_page_markdown(markdown: str, page: Page, **_: Any) -> None:
    extension.pieces = pieces[page.file.src_uri]
    extension.notebook = page.meta["notebook"] = _notebook_name(page.file)


@event_priority(-100)
def on_page_content(html: str, page: Page, **_: Any) -> None:
    if extension.leftovers:
        raise PluginError(f"{page.file.src_uri}: {extension.leftovers.pop(0)}")
    page.meta["widgets"] = re.findall(r'<figure data-widget="([\w-]+)"', html)
    page.meta["styles"] = [
        name
        for name in ["widgets", *page.meta["widgets"]]
        if page.meta["widgets"] and (DOCS / "assets" / "css" / f"{name}.css").exists()
    ]


@event_priority(-100)
def on_env(env: Any, files: Files, **_: Any) -> None:
    global formulas
    contents = {f: f.page.content or "" for f in files.documentation_pages() if f.page}
    with stopping():
        pages = {file.dest_uri: (file.src_uri, text) for file, text in contents.items()}
        links.check(pages, {file.dest_uri for file in files})
        formulas = katex.typeset({file.src_uri: text for file, text in contents.items()})


def on_template_context(context: dict[str, Any], config: MkDocsConfig, **_: Any) -> None:
    # The 404 page is served at any depth, so its links start from the host.
    context["base_url"] = urlsplit(config.site_url or f"/{config.theme['language']}/").path


@event_priority(50)
def _before_search(context: Any, /, page: Page, **_: Any) -> None:
    # Markup would pollute the index, and parsing it would take a third of the build's time.
    context["whole_page"] = page.content
    page.content = UNSEARCHED.sub("…", page.content or "")


@event_priority(-50)
def _after_search(context: Any, /, page: Page, **_: Any) -> None:
    page.content = katex.fill(context["whole_page"], formulas)


on_page_context = CombinedEvent(_before_search, _after_search)


def _notebook_name(file: File) -> str:
    return f"{file.name}.ipynb" if file.src_uri.startswith(("lessons/", "labs/")) else ""
