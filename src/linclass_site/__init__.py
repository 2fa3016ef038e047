"""The site build: Markdown extensions, and the MkDocs hooks that feed them."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
SOURCE = ROOT / "src"


class Fault(Exception):
    """Something that an author must mend before the site can be built."""
