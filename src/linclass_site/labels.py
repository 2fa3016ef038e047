"""The words of the interface in each language, from docs/<language>/labels/<group>.yml."""

import yaml

from linclass_site import DOCS


def group(language: str, name: str) -> dict[str, str]:
    text = (DOCS / language / "labels" / f"{name}.yml").read_text(encoding="utf-8")
    return yaml.load(text, yaml.BaseLoader) or {}  # BaseLoader keeps "no" and "1.0" as text


def for_browser(language: str) -> dict[str, dict[str, str]]:
    names = sorted(path.stem for path in (DOCS / language / "labels").glob("*.yml"))
    return {name: group(language, name) for name in names if name not in ("page", "figures")}
