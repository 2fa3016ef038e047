"""Time Run in a built site: `python tests/benchmarks/run_in_page.py site`.

The page's own clock runs from the click to the first output, and on to the end of the run, which
includes tidying up for the next one. The server is on this machine, so downloading costs little.
"""

import shutil
import statistics
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))
from serving import serve

REPEATS = 30
SCRIPTS = {
    "print alone": "print(1)",
    "numpy": "import numpy as np\nprint(np.random.default_rng(0).normal())",
    "numpy and linclass": "from linclass import softmax\nprint(softmax([1, 0, -1]))",
}
TIME_A_RUN = """block => new Promise((resolve, reject) => {
  const output = block.querySelector("[data-run-output]");
  let first;
  const observer = new MutationObserver(changes => {
    const now = performance.now() - start;
    if (changes.some(change => change.type === "childList")) first ??= now;
    if (output.ariaBusy !== "false") return;
    observer.disconnect();
    if (output.querySelector(".notice, .traceback")) reject(output.textContent);
    else resolve([first, now]);
  });
  observer.observe(output, {childList: true, attributes: true});
  const start = performance.now();
  block.querySelector("[data-run]").click();
})"""


def main(site):
    lessons = sorted(site.glob("en/lessons/*/index.html"))
    lesson = next(path for path in lessons if "data-runnable" in path.read_text("utf-8"))
    with serve(site) as url, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(url + lesson.relative_to(site).as_posix())
        block = page.locator("[data-runnable]:visible").first
        block.locator("[data-edit]").click()
        block.locator("textarea").fill("print(1)")
        print(f"First run, loading included: {block.evaluate(TIME_A_RUN)[0] / 1000:.1f} s")
        print(f"{f'Later runs, ms, of {REPEATS}':24} to output: median, slowest   to end: median")
        for name, code in SCRIPTS.items():
            block.locator("textarea").fill(code)
            first, end = zip(*(block.evaluate(TIME_A_RUN) for _ in range(REPEATS)), strict=True)
            medians = statistics.median(first), statistics.median(end)
            print(f"{name:24} {medians[0]:17.0f} {max(first):8.0f} {medians[1]:16.0f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
