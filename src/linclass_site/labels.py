"""The words of the interface in each language, from docs/<language>/labels/<group>.yml."""

import functools

import yaml

from linclass_site import DOCS


def group(language: str, name: str) -> dict[str, str]:
    return _parsed((DOCS / language / "labels" / f"{name}.yml").read_text(encoding="utf-8"))


@functools.lru_cache(maxsize=16)
def _parsed(text: str) -> dict[str, str]:
    return yaml.load(text, yaml.BaseLoader) or {}  # BaseLoader keeps "no" and "1.0" as text


def for_browser(language: str) -> dict[str, dict[str, str]]:
    names = sorted(path.stem for path in (DOCS / language / "labels").glob("*.yml"))
    return {name: group(language, name) for name in names if name not in ("page", "figures")}
