"""The course is whole, and its prose agrees with its scripts."""

import re

import pytest
import quoting
from reading import LABS, LESSONS, PAGES, article

import linclass_proofs
from linclass_site import DOCS, labels, syntax, translations
from linclass_site.directives import SCRIPTS, Source


def source(page, language="en"):
    return Source(f"{page}.md", translations.read(language, f"{page}.md"))


def names_of(kind, pages):
    nodes = [node for page in pages for node in syntax.walk(source(page).nodes)]
    return {node.name for node in nodes if node.kind == kind}


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_has_figures_solved_exercises_and_links_to_the_package(site, lesson):
    page = article(site, lesson)
    assert len(page.select("figure:not([data-widget]) .plot[aria-label]")) >= 3, "too few figures"
    assert page.select("a[href*='reference/api/#linclass.']"), "no link to a function"
    solved = page.select("[data-exercise]:has([data-hint]):has([data-solution])")
    assert len(solved) >= 4, "too few exercises"
    assert not page.select("details[open]")


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("name", LESSONS + LABS)
def test_quoted_numbers_come_from_the_scripts_and_paper_answers_hold(name, language):
    assert quoting.unsupported_numbers(source(name, language)) == []


def test_the_check_on_quoted_numbers_catches_a_wrong_one():
    markdown = "/// example | install/first_fit\n///\nThe accuracy is 0.4321."
    assert quoting.unsupported_numbers(Source("page.md", markdown)) == ["0.4321"]


def test_every_paper_exercise_asserts_its_answer():
    for path in (DOCS / "exercises").rglob("*.py"):
        script = path.read_text(encoding="utf-8")
        assert "# --- solution" in script or "assert" in script, path


def test_every_derivation_is_taught():
    assert names_of("derivation", LESSONS) == set(linclass_proofs.DERIVATIONS)


@pytest.mark.parametrize("kind", ["example", "figure", "exercise"])
def test_every_script_is_on_a_page(kind):
    folder = DOCS / SCRIPTS.get(kind, "exercises")
    scripts = {path.relative_to(folder).with_suffix("").as_posix() for path in folder.rglob("*.py")}
    assert scripts == names_of(kind, PAGES)


def test_the_home_page_lists_every_lesson(site):
    links = {link["href"] for link in article(site, "index").select("a[href]")}
    assert {f"{lesson}/" for lesson in LESSONS} <= links


def test_every_label_that_a_module_uses_exists():
    groups = labels.for_browser("en")
    for path in (DOCS / "assets").rglob("*.js"):
        code = path.read_text(encoding="utf-8")
        if alias := re.search(r"const words = (labels\.\w+);", code):
            code = code.replace("words.", f"{alias[1]}.")
        for group, key in re.findall(r"\blabels\.(\w+)\.(\w+)", code):
            assert key in groups[group], path.name


@pytest.mark.parametrize("name", LESSONS + LABS)
def test_ids_are_unique_on_a_page(site, name):
    ids = [element["id"] for element in article(site, name).select("[id]")]
    assert len(ids) == len(set(ids))
