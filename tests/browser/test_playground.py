"""The playground: its links, its points, and its training against the package in CPython."""

import json
import re
from itertools import islice
from urllib.parse import parse_qs, urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from linclass import Objective, gradient_descent, newton, one_hot, polynomial_features, with_bias

PATIENCE = 90_000  # milliseconds
CLASS_DRAWN_AT = """(plot, points) => {
  const box = plot.querySelector(".backdrop").getBBox();
  const regions = [...plot.querySelectorAll(".region")];
  return points.map(([x, y]) => {
    const at = new DOMPoint(box.x + box.width * (x + 2) / 4, box.y + box.height * (2 - y) / 4);
    return regions.findIndex(region => region.isPointInFill(at));
  });
}"""


class Playground:
    def __init__(self, page, base_url, query=""):
        self.page, self.url = page, f"{base_url}en/playground/"
        page.goto(self.url + query)
        self.root = page.locator("[data-widget=playground]")
        self.plot = self.root.locator(".view .axes > svg")
        self.markers = self.plot.locator(".marker")
        self.verdict = self.root.locator(".verdict")
        self.problems = self.root.locator("[role=alert]:not(:empty)")
        self.root.locator(".live").wait_for()

    def follow(self, query):
        """Go to a link as the Back button would, which keeps Python loaded."""
        self.page.evaluate(
            "q => { history.pushState(null, '', q); dispatchEvent(new PopStateEvent('popstate')) }",
            query,
        )

    def press(self, name):
        self.root.get_by_role("button", name=name, exact=True).click()

    def settle(self):
        axes = self.root.locator(".view .axes")
        expect(axes).to_have_attribute("aria-busy", "false", timeout=PATIENCE)

    def value(self, name):
        return self.root.locator(f"[data-value={name}]").text_content()

    def link(self):
        query = parse_qs(urlsplit(self.page.evaluate("location.href")).query)
        return {name: value for name, (value,) in query.items()}

    def data(self, name, classes):
        sets = json.loads(self.root.locator("script").text_content())["sets"]
        points = np.array(sets[name][str(classes)])
        return points[:, :2], points[:, 2].astype(int)

    def spot(self, x, y):
        self.plot.scroll_into_view_if_needed()
        box = self.plot.locator(".backdrop").bounding_box()
        return box["x"] + box["width"] * (x + 2) / 4, box["y"] + box["height"] * (2 - y) / 4


@pytest.fixture(scope="module")
def trained(browser, base_url):
    """A playground that has trained once, and so retrains at every change."""
    page = browser.new_page(reduced_motion="reduce")
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    playground = Playground(page, base_url)
    playground.press("Train")
    playground.settle()
    expect(playground.plot.locator(".region")).to_have_count(3)
    yield playground
    page.close()
    assert not errors


@pytest.mark.parametrize(
    ("name", "K", "degree", "optimiser"),
    [("overlap", 4, 1, "descent"), ("xor", 2, 2, "descent"), ("spirals", 5, 3, "newton")],
)
def test_loss_and_regions_are_the_packages(trained, name, K, degree, optimiser):
    trained.follow(f"?data={name}&classes={K}&degree={degree}&optimiser={optimiser}&l2=0.5")
    trained.settle()
    X, y = trained.data(name, K)
    E = Objective(polynomial_features(X, degree), one_hot(y), l2=0.5)
    start = np.zeros((E.X.shape[1], K))
    if optimiser == "newton":
        *_, W = newton(E.loss, E.gradient, E.hessian, start)
    else:
        *_, W = islice(gradient_descent(E.gradient, start, 0.003), 401)
    assert float(trained.value("loss")) == pytest.approx(E.loss(W), abs=0.006)
    right = np.sum((E.X @ W).argmax(axis=1) == y)
    assert trained.value("correct") == f"{right} / {len(y)}"
    assert trained.plot.locator(".ring").count() == len(y) - right

    probes = np.random.default_rng(0).uniform(-2, 2, (500, 2))
    scores = with_bias(polynomial_features(probes, degree)) @ W
    clear = np.ptp(np.sort(scores)[:, -2:], axis=1) > (0.01 if degree == 1 else 0.1)
    drawn = np.array(trained.plot.evaluate(CLASS_DRAWN_AT, probes.tolist()))
    assert (drawn >= 0).all()
    assert (drawn == scores.argmax(axis=1))[clear].all()

    trained.root.locator("input[name=step]").fill("0")
    assert float(trained.value("loss")) == pytest.approx(len(y) * np.log(K), abs=0.006)


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("data=blobs&classes=2&l2=0&optimiser=newton", "no optimum"),
        ("data=rings&degree=5&l2=100&rate=1", "exploded"),
        ("optimiser=minibatch", "wobbles"),
        ("points=0,0,1_0,0,2", "stopped falling at step 0"),
        ("points=0,0,1_1,1,1", "at least two classes"),
        ("data=own", "at least two classes"),
    ],
)
def test_the_end_of_a_run_is_explained(trained, query, words):
    trained.follow(f"?{query}")
    trained.settle()
    expect(trained.verdict).to_contain_text(words)


def test_minibatches_descend_the_same_objective(trained):
    losses = []
    for optimiser in ("descent", "minibatch"):
        trained.follow(f"?data=overlap&l2=10&rate=0.0003&optimiser={optimiser}")
        trained.settle()
        losses.append(float(trained.value("loss")))
    assert losses[1] == pytest.approx(losses[0], rel=0.01)


def test_a_class_without_points_leaves_the_others_their_colours(trained):
    trained.follow("?points=-1,0,2_1,0,5")
    trained.settle()
    assert trained.value("correct") == "2 / 2"
    expect(trained.plot.locator(".region")).to_have_class(
        ["area region class-2", "area region class-5"]
    )


def test_the_things_to_try_do_what_the_page_says(trained):
    def follow(text):
        trained.page.get_by_role("link", name=text).click()
        trained.settle()
        expect(trained.problems).to_have_count(0)

    def set_degree(degree):
        trained.root.get_by_label("Features").select_option(str(degree))
        trained.settle()
        return int(trained.value("correct").split()[0])

    follow("linear model on XOR")
    assert set_degree(1) < 90 and set_degree(2) == 120
    follow("at a high rate")
    expect(trained.verdict).to_contain_text("The loss rose")
    follow("three rings")
    expect(trained.verdict).to_contain_text("still falling")
    follow("two overlapping clouds")
    assert set_degree(5) > set_degree(1)
    follow("three spirals")
    assert set_degree(1) < 90 and set_degree(5) == 120
    follow("a stray")
    assert trained.value("correct") != "11 / 11"
    trained.root.get_by_role("radio", name="Erase").check()
    trained.page.mouse.click(*trained.spot(1.7, 1.7))
    trained.settle()
    assert trained.value("correct") == "10 / 10"


def test_python_waits_for_train_survives_a_failed_download_and_plays_the_run(page, base_url):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    playground = Playground(page, base_url)
    playground.root.get_by_label("Data").select_option("xor")
    page.wait_for_load_state("networkidle")
    assert not [url for url in asked if re.search(r"pyodide|\.whl|runtime|worker\.js", url)]

    page.route("**/*.wasm", lambda route: route.abort())
    playground.press("Train")
    expect(playground.verdict).to_contain_text("failed to download")
    page.unroute("**/*.wasm")
    playground.press("Train")
    playground.press("Stop")
    expect(playground.verdict).to_contain_text("Press Train")

    page.evaluate("""() => {
      const step = document.querySelector("[data-value=step]");
      window.seen = new Set();
      new MutationObserver(() => seen.add(step.textContent)).observe(step, {childList: true});
    }""")
    playground.press("Train")
    playground.settle()
    assert page.evaluate("[...seen]")[:2] == ["—", "0"]
    assert playground.value("step") == page.evaluate("[...seen].pop()") != "0"


def test_reduced_motion_goes_straight_to_the_end(trained):
    trained.follow("?data=overlap")
    trained.settle()
    steps_shown = trained.page.evaluate("""() => new Promise(resolve => {
      const step = document.querySelector("[data-value=step]"), seen = new Set();
      new MutationObserver(() => {
        seen.add(step.textContent);
        if (document.querySelector(".view .axes").ariaBusy === "false") resolve([...seen]);
      }).observe(step, {childList: true});
      document.querySelector("[name=train]").click();
    })""")
    assert steps_shown == ["400"]


def test_points_go_in_by_keyboard_and_come_back_from_the_link(page, base_url):
    playground = Playground(page, base_url, "?data=own&classes=2")
    cursor = playground.root.get_by_role("slider", name="Cursor")
    for key in ("ArrowRight", "Shift+ArrowUp", "Enter"):
        cursor.press(key)
    playground.root.get_by_role("radio", name="Class 2").press("Space")
    for key in ("Shift+ArrowLeft", "Space"):
        cursor.press(key)
    playground.root.get_by_label("L2 strength").press("End")
    playground.press("Copy link")
    expect(playground.verdict).to_contain_text("Link copied")
    assert playground.link()["points"] == "0.1,1,1_-0.9,1,2"
    drawn = playground.markers.evaluate_all("all => all.map(marker => marker.outerHTML)")

    page.goto(page.evaluate("navigator.clipboard.readText()"))
    expect(playground.markers).to_have_count(2)
    assert playground.markers.evaluate_all("all => all.map(marker => marker.outerHTML)") == drawn
    assert playground.value("l2") == "100"
    playground.press("Clear points")
    expect(playground.markers).to_have_count(0)
    playground.press("Undo")
    expect(playground.markers).to_have_count(2)


def test_a_finger_adds_and_erases_points_on_a_phone(browser, base_url):
    with browser.new_context(viewport={"width": 375, "height": 667}, has_touch=True) as context:
        playground = Playground(context.new_page(), base_url, "?points=1,1,1_0,0,2")
        playground.page.touchscreen.tap(*playground.spot(-1, 1.5))
        expect(playground.markers).to_have_count(3)
        added = [float(value) for value in playground.link()["points"].split("_")[2].split(",")]
        assert added == pytest.approx([-1, 1.5, 1], abs=0.03)
        playground.root.get_by_role("radio", name="Erase").tap()
        playground.page.touchscreen.tap(*playground.spot(0.1, 0.1))
        expect(playground.markers).to_have_count(2)
        assert "0,0,2" not in playground.link()["points"]
        assert playground.page.evaluate("document.documentElement.scrollWidth") <= 375


@pytest.mark.parametrize("width", [320, 375, 600, 700, 1280, 1700])
def test_the_stage_keeps_its_size_when_the_playground_starts(page, base_url, width):
    page.set_viewport_size({"width": width, "height": 800})
    stage = Playground(page, base_url, "?classes=5").root.locator(".stage")
    live = stage.bounding_box()["height"]
    stage.locator(".live").evaluate("live => live.remove()")
    assert stage.bounding_box()["height"] == pytest.approx(live, abs=1)


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("data=constructor", "“constructor” is no value for data"),
        ("data=<b>x</b>", "“<b>x</b>” is no value for data"),
        ("classes=2.5", "allowed: 2, 3, 4, 5"),
        ("degree=99", "so 1 is used"),
        ("l2=-1", "allowed: 0 – 100"),
        ("l2=", "no value for l2"),
        ("l2=0x10", "no value for l2"),
        ("rate=NaN", "no value for rate"),
        ("optimiser=print(1)", "no value for optimiser"),
        ("optimizer=newton", "no setting called “optimizer”"),
        ("points=0,0,1_3,0,2", "Point 2 is “3,0,2”"),
        ("points=0,0,1_1,", "Point 2 is “1,”"),
        ("points=0,0,0", "a class from 1 to 5"),
        ("classes=3&points=0,0,4", "a class from 1 to 3"),
        pytest.param("points=" + "0,0,1_" * 251, "251 points, and the limit is 250", id="251"),
    ],
)
def test_a_bad_link_is_explained_and_the_default_stands_in(trained, query, words):
    trained.follow(f"?{query}")
    expect(trained.problems).to_contain_text(words)
    trained.settle()
    expect(trained.markers).to_have_count(120)
    assert trained.value("correct") == "120 / 120"


def test_an_untidy_link_reads_as_a_clean_one(page, base_url):
    query = "?optimiser=Newton&l2=+5e-1&points=1.004%2C-1%2C1_0,.5,2_&utm_source=mail"
    playground = Playground(page, base_url, query)
    expect(playground.problems).to_have_count(0)
    playground.press("Copy link")
    expected = {"optimiser": "newton", "l2": "0.5", "points": "1,-1,1_0,0.5,2", "data": "own"}
    assert expected.items() <= playground.link().items()


def test_a_point_past_the_limit_is_refused(page, base_url):
    playground = Playground(page, base_url, "?points=" + "0,0,1_" * 250)
    page.mouse.click(*playground.spot(1, 1))
    expect(playground.verdict).to_contain_text("250 points at most")
    expect(playground.markers).to_have_count(250)
