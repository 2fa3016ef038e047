"""What directives expand to. A web page and a notebook are two renderings of these pieces."""

from dataclasses import dataclass, field


@dataclass
class Code:
    """Python source and what it gave. A `name` says that it stands alone, unlike a lab's cell."""

    source: str
    name: str = ""
    text: str = ""
    warnings: str = ""
    hidden: bool = False


@dataclass
class Plot:
    svg: str
    alt: str


@dataclass
class Step:
    """A line of a derivation. `left` is empty where it continues the line above."""

    left: str
    right: str
    reason: str


@dataclass
class Markup:
    """HTML that only the web page gets."""

    html: str


@dataclass
class Box:
    tag: str
    attributes: dict[str, str]
    children: list["Piece"] = field(default_factory=list)


Piece = str | Code | Plot | Step | Markup | Box  # a string is Markdown
