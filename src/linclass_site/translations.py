"""Tracks which version of its English page each Japanese page was translated from."""

from mkdocs.utils import meta

from linclass_site import DOCS, Fault, cache


def pages(language: str) -> list[str]:
    """The paths of an edition's pages, apart from the contributor pages, which stay in English."""
    paths = (path.relative_to(DOCS / language) for path in (DOCS / language).rglob("*.md"))
    return sorted(path.as_posix() for path in paths if path.parts[0] != "project")


def read(language: str, page: str) -> str:
    path = DOCS / language / page
    if not path.is_file():
        raise Fault(f"there is no page docs/{language}/{page}")
    return path.read_text(encoding="utf-8")


def is_behind(page: str) -> bool:
    return meta.get_data(read("ja", page))[1].get("translated_from") != _version(page)


def mark_current(page: str) -> None:
    lines = read("ja", page).splitlines(keepends=True)
    lines = [line for line in lines if not line.startswith("translated_from:")]
    if lines[0] != "---\n":
        lines = ["---\n", "---\n", "\n", *lines]
    lines.insert(1, f'translated_from: "{_version(page)}"\n')
    (DOCS / "ja" / page).write_text("".join(lines), encoding="utf-8")


def _version(page: str) -> str:
    return cache.digest(read("en", page))[:12]
