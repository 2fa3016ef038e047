"""The words of the interface in each language, from docs/<language>/labels/<group>.yml."""

import functools

import yaml

from linclass_site import DOCS, Fault


def group(language: str, name: str) -> dict[str, str]:
    path = f"{language}/labels/{name}.yml"
    try:
        return _parsed((DOCS / path).read_text(encoding="utf-8"))
    except yaml.YAMLError as error:
        raise Fault(f"docs/{path} is not valid YAML: {error}") from error


@functools.lru_cache(maxsize=16)
def _parsed(text: str) -> dict[str, str]:
    return yaml.load(text, yaml.BaseLoader) or {}  # BaseLoader keeps "no" and "1.0" as text


def for_browser(language: str) -> dict[str, dict[str, str]]:
    names = sorted(path.stem for path in (DOCS / language / "labels").glob("*.yml"))
    return {name: group(language, name) for name in names if name not in ("page", "figures")}
