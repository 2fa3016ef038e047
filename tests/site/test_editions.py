"""The Japanese edition differs from the English in its prose alone."""

import re

import pytest
from reading import LABS, LESSONS, PAGES, article

from linclass_site import DOCS, labels, syntax, translations

JAPANESE = "[ぁ-ヶー一-龯、。]"


def directives(language, page):
    nodes = syntax.walk(syntax.parse(translations.read(language, f"{page}.md")))
    return [
        (
            node.kind,
            "" if node.kind in ("note", "mistake") else node.name,
            {key: key in ("alt", "title") or value for key, value in node.options.items()},
        )
        for node in nodes
    ]


def test_both_editions_have_the_same_pages():
    assert translations.pages("ja") == translations.pages("en")


@pytest.mark.parametrize("name", PAGES)
def test_directives_and_lab_code_are_the_same(name):
    assert directives("ja", name) == directives("en", name)


@pytest.mark.parametrize("name", PAGES)
def test_anchors_are_the_same(site, name):
    def anchors(language):
        return [heading["id"] for heading in article(site, name, language).select("h2, h3, h4")]

    assert anchors("ja") == anchors("en")


@pytest.mark.parametrize("name", translations.pages("en"))
def test_no_japanese_page_is_behind(name):
    assert not translations.is_behind(name), (
        f"docs/ja/{name} is behind docs/en/{name}. Bring it up to date, then run: "
        f"uv run python -m linclass_site translated {name}"
    )


def test_an_english_edit_leaves_the_japanese_page_behind(tmp_path, monkeypatch):
    monkeypatch.setattr(translations, "DOCS", tmp_path)
    for language in ("en", "ja"):
        (tmp_path / language).mkdir()
        (tmp_path / language / "a.md").write_text("# Title\n")
    for edit in ("One.", "Two."):
        (tmp_path / "en" / "a.md").write_text(edit)
        assert translations.is_behind("a.md")
        translations.mark_current("a.md")
        assert not translations.is_behind("a.md")
    assert translations.read("ja", "a.md").endswith('"\n---\n\n# Title\n')


@pytest.mark.parametrize("group", sorted(p.stem for p in (DOCS / "en" / "labels").glob("*.yml")))
def test_every_label_is_translated_with_its_placeholders(group):
    def placeholders(language):
        texts = labels.group(language, group)
        return {key: set(re.findall(r"\{\w+\}", text)) for key, text in texts.items()}

    assert placeholders("ja") == placeholders("en")


@pytest.mark.parametrize("name", ["index", "playground", *LESSONS, *LABS])
def test_words_in_figures_are_translated(site, name):
    shown = {text.get_text() for text in article(site, name).select(".plot text")}
    with_words = {text for text in shown if re.search("[A-Za-z]{2}", text)}
    missing = with_words - labels.group("ja", "figures").keys()
    assert not missing, "add these to docs/ja/labels/figures.yml"
    for plot in article(site, name, "ja").select(".plot"):
        assert re.search(JAPANESE, plot["aria-label"])


@pytest.mark.parametrize("name", PAGES)
def test_no_line_break_shows_as_a_space_in_japanese(site, name):
    for paragraph in article(site, name, "ja").select("p:not(.kicker)"):
        assert not re.search(f"{JAPANESE}\n *{JAPANESE}", paragraph.get_text())
