"""Checks every link in the finished HTML. MkDocs only warns, and misses generated links."""

import html
import re
from collections.abc import Collection, Mapping
from urllib.parse import unquote, urljoin, urlsplit

from linclass_site import Fault

LINK = re.compile(r'<(?:a|img|script|link)\b[^>]*? (?:href|src)="([^"]*)"')
UNRESOLVED = re.compile(r"\]\[(linclass[\w.]*)\]")


def check(pages: Mapping[str, tuple[str, str]], files: Collection[str]) -> None:
    """`pages` maps each page's path in the site to its source's name and its content."""
    anchors = {path: set(re.findall(r' id="([^"]+)"', text)) for path, (_, text) in pages.items()}
    for path, (name, text) in pages.items():
        if unresolved := UNRESOLVED.search(re.sub(r"(?s)<code>.*?</code>", "", text)):
            raise Fault(f"{name}: dead link: the API reference has no {unresolved[1]}")
        for link in map(html.unescape, LINK.findall(text)):
            if urlsplit(link).scheme:
                continue
            if link.startswith("/"):
                raise Fault(f"{name}: the link {link} would be dead under a sub-path")
            address = urlsplit(urljoin(f"/site/{path}", link))
            target = re.sub(r"/$", "/index.html", unquote(address.path)).removeprefix("/site/")
            if target not in files:
                raise Fault(f"{name}: dead link {link}")
            if address.fragment and unquote(address.fragment) not in anchors.get(target, ()):
                raise Fault(f"{name}: dead anchor in the link {link}")
