"""Math, copy, search, the language switch and the way from page to page."""

import pytest
from playwright.sync_api import expect
from reading import article


def test_math_is_typeset_on_a_lesson_reached_by_a_link(page, base_url):
    page.goto(f"{base_url}en/lessons/one-hot/")
    page.click(".md-footer__link--next")
    expect(page).to_have_url(f"{base_url}en/lessons/softmax/")
    expect(page.locator("[data-derivation] .katex-html").first).to_be_visible()
    assert page.locator(".arithmatex").count() == page.locator(".arithmatex .katex").count()
    fonts = page.evaluate(
        "document.fonts.ready.then((all) => [...all].filter((font) => font.status == 'loaded'))"
        ".then((loaded) => loaded.map((font) => font.family))"
    )
    assert "KaTeX_Math" in fonts


def copied(page, block):
    block.locator("button[data-md-type=copy]").click()
    return page.evaluate("navigator.clipboard.readText()")


def test_copy_gives_the_code_and_nothing_else(page, site, base_url):
    page.goto(f"{base_url}en/lessons/softmax/")
    page.evaluate("document.querySelectorAll('details').forEach((box) => (box.open = true))")
    sources = article(site, "lessons/softmax").select(".language-python code")
    for block, source in zip(page.locator(".language-python").all(), sources, strict=True):
        assert copied(page, block) == source.get_text().rstrip()


def test_copy_leaves_out_a_docstrings_prompts_and_output(page, base_url):
    page.goto(f"{base_url}en/reference/api/")
    block = page.locator(".highlight:has(.gp):has(.go)").first
    code = copied(page, block)
    assert code and ">>>" not in code
    assert block.locator(".go").first.inner_text() not in code.splitlines()


SEARCHES = {
    "en": {
        "orthogonal": "hyperplane",
        "Jacobian": "gradients",
        "temperature": "softmax",
        "one-hot": "one-hot",
        "regularisation": "regularization",
        "regularization": "regularization",
        "standardize": "step-size",
    },
    "ja": {
        "線形識別関数": "linear-discriminant",
        "識別境界": "linear-discriminant",
        "決定境界": "linear-discriminant",
        "超平面": "linear-discriminant",
        "直交": "hyperplane",
        "重みベクトル": "linear-discriminant",
        "ワンホット表現": "one-hot",
        "ソフトマックス関数": "softmax",
        "シグモイド関数": "softmax",
        "交差エントロピー": "cross-entropy",
        "クロスエントロピー": "cross-entropy",
        "尤度": "cross-entropy",
        "ヤコビ行列": "gradients",
        "勾配降下法": "gradient-descent",
        "ヘッセ行列": "step-size",
        "線形分離可能": "perceptron",
        "正則化": "regularization",
        "混同行列": "evaluation",
        "softmax": "softmax",
        "識別関数": "linear-discriminant",
        "確率的勾配降下法": "step-size",
        "過学習": "regularization",
        "ﾊﾟｰｾﾌﾟﾄﾛﾝ": "perceptron",
        "正則化とは": "regularization",
        "勾配　チェック": "gradients",
    },
}


@pytest.mark.parametrize("language", SEARCHES)
def test_search_finds_the_lesson_that_teaches_a_term(page, base_url, language):
    page.goto(f"{base_url}{language}/")
    box = page.locator("[data-md-component=search-query]")
    for term, lesson in SEARCHES[language].items():
        box.fill("")
        box.press("End")
        expect(page.locator(".md-search-result__item")).to_have_count(0)
        box.fill(term)
        box.press("End")
        first_three = ".md-search-result__item:nth-child(-n+3)"
        found = page.locator(f"{first_three} a[href*='/lessons/{lesson}/']")
        expect(found.first, term).to_be_visible(timeout=20_000)


@pytest.mark.parametrize("query", ["<img src=x onerror=alert(1)>", "(.*", "猫と犬"])
def test_japanese_search_takes_the_query_as_text(page, base_url, query):
    page.goto(f"{base_url}ja/")
    box = page.locator("[data-md-component=search-query]")
    box.fill(query)
    box.press("End")
    expect(page.locator(".md-search-result__meta")).to_have_text("何も見つかりませんでした")
    expect(page.locator(".md-search-result img")).to_have_count(0)


@pytest.mark.parametrize("place", ["lessons/hyperplane/", "lessons/softmax/?l2=1#exercises"])
def test_the_language_switch_keeps_the_page(page, base_url, place):
    page.goto(f"{base_url}en/{place}")
    for language in ("ja", "en"):
        page.click(".language-switch")
        expect(page).to_have_url(f"{base_url}{language}/{place}")
        expect(page.locator("html")).to_have_attribute("lang", language)


@pytest.mark.parametrize(("locale", "edition"), [("ja-JP", "ja"), ("en-GB", "en"), ("fr", "en")])
def test_the_root_page_leads_to_the_browsers_language(browser, base_url, locale, edition):
    with browser.new_context(locale=locale) as context:
        page = context.new_page()
        page.goto(base_url, wait_until="commit")
        expect(page).to_have_url(f"{base_url}{edition}/")


def test_the_root_page_works_without_javascript(browser, base_url):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(base_url)
        page.click("a[href='ja/']")
        expect(page).to_have_url(f"{base_url}ja/")


@pytest.mark.parametrize(("folder", "language"), [("en", "en"), ("ja", "ja"), ("x", "en")])
def test_the_404_page_leads_back_to_the_course_from_any_depth(page, base_url, folder, language):
    assert page.goto(f"{base_url}{folder}/no/such/page/", wait_until="commit").status == 404
    expect(page.locator("html")).to_have_attribute("lang", language)
    page.locator("article ol a").first.click()
    expect(page).to_have_url(f"{base_url}{language}/lessons/classification/")
