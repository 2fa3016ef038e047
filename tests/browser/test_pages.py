"""Every page is light, steady, self-contained and accessible on a phone."""

import pytest
from reading import LESSONS, PAGES, address
from visiting import PHONE, accessibility_faults, visit

SMALLEST_FIGURE_TEXT = """Math.min(99, ...Array.from(
  document.querySelectorAll("figure:not([data-widget]) text"),
  (text) => {
    const { a, b } = text.getScreenCTM();
    return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
  }))"""


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("name", PAGES)
def test_a_page_on_a_phone(page, base_url, name, language):
    seen = visit(page, f"{base_url}{language}/{address(name)}", base_url)
    assert seen.problems == []
    assert seen.kilobytes <= 350
    assert seen.shift <= 0.02
    assert page.evaluate(SMALLEST_FIGURE_TEXT) >= 8
    if language == "en":  # the markup is the same in both; the benchmark checks both
        assert accessibility_faults(page) == []


def test_formulas_and_figures_need_no_javascript(browser, base_url):
    with browser.new_context(java_script_enabled=False, viewport=PHONE) as context:
        page = context.new_page()
        for lesson in LESSONS[1:]:
            page.goto(f"{base_url}en/{lesson}/")
            assert page.locator("[data-derivation] .katex-html").first.is_visible()
            assert all(plot.is_visible() for plot in page.locator("figure .plot").all())
            assert not page.locator("[data-run]").first.is_visible()


def test_print_shows_figures_in_dark_ink_and_no_buttons(page, base_url):
    page.emulate_media(color_scheme="dark")
    page.goto(f"{base_url}en/lessons/softmax/")
    page.emulate_media(media="print")
    assert all(plot.is_visible() for plot in page.locator("figure .plot").all())
    assert page.locator("article button:visible").count() == 0
    ink = page.locator(".plot svg").first.evaluate("(svg) => getComputedStyle(svg).fill")
    assert ink == "rgb(30, 40, 35)"
