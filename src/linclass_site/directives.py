"""Expands each directive into pieces: the proved formula, the real source, the real output."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from linclass_site import DOCS, Fault, exercises, implementations, labels, runtime, svg, syntax
from linclass_site.jobs import Job
from linclass_site.pieces import Box, Code, Markup, Piece, Plot, Step
from linclass_site.syntax import Directive

PROOFS = Job("the proofs", "proofs.run", packages=("linclass_proofs",), seconds=300)
SCRIPT_SECONDS = 30
SCRIPTS = {"example": "examples", "figure": "figures", "widget": "widgets"}
OPTIONS = {
    "example": {"alt", "warns"},
    "figure": {"alt"},
    "widget": {"alt"},
    "plot": {"alt"},
    "derivation": {"title"},
    "exercise": {"title", "level"},
}


def read_script(folder: str, name: str) -> str:
    *lesson, stem = name.split("/")
    path = DOCS.joinpath(folder, *lesson, f"{stem.replace('-', '_')}.py")
    if not path.is_file():
        raise Fault(f"there is no script {path.relative_to(DOCS.parent).as_posix()}")
    return path.read_text(encoding="utf-8")


def script_job(folder: str, name: str, source: str, warns: str = "") -> Job:
    arguments = (f"{name.rpartition('/')[2]}.py", source, warns)
    return Job(f"docs/{folder}/{name}.py", "scripts.run", arguments, seconds=SCRIPT_SECONDS)


@dataclass
class Source:
    """One page's Markdown, such as lessons/softmax.md, and the jobs that it waits for."""

    path: str
    markdown: str

    @cached_property
    def nodes(self) -> list[Directive | str]:
        return syntax.parse(self.markdown)

    @cached_property
    def cells(self) -> tuple[str, ...]:
        return tuple(node.name for node in syntax.walk(self.nodes) if node.kind == "cell")

    def job(self, node: Directive) -> Job | None:
        if folder := SCRIPTS.get(node.kind):
            source = read_script(folder, node.name)
            return script_job(folder, node.name, source, node.options.get("warns", ""))
        if node.kind == "cell":
            if not self.path.startswith("labs/"):
                raise Fault(f"nothing would run this Python fence; make it an example\n{node.name}")
            return Job("the lab", "labs.run", self.cells)
        return PROOFS if node.kind in ("derivation", "definition", "result") else None

    def jobs(self) -> list[Job]:
        return [job for node in syntax.walk(self.nodes) if (job := self.job(node))]


class Expander:
    """Has one `expand_<kind>` method for each kind of directive."""

    def __init__(
        self, source: Source, results: Mapping[Job, Any], language: str, site_url: str, root: str
    ) -> None:
        self.source, self.results, self.site_url, self.root = source, results, site_url, root
        self.words = labels.group(language, "page")
        self.figure_labels = labels.group(language, "figures") if language != "en" else {}
        self.exercises_seen = self.cells_seen = 0
        self.unplaced_figures: list[str] = []

    def page(self) -> list[Piece]:
        pieces = self.expand(self.source.nodes)
        self._check_figures_placed()
        return pieces

    def expand(self, nodes: list[Directive | str]) -> list[Piece]:
        pieces: list[Piece] = []
        for node in nodes:
            if isinstance(node, str):
                pieces.append(node)
                continue
            if not (method := getattr(self, f"expand_{node.kind}", None)):
                raise Fault(f"unknown directive '{node.kind}'")
            try:
                if unknown := node.options.keys() - OPTIONS.get(node.kind, set()):
                    raise Fault(f"unknown option '{min(unknown)}'")
                pieces += method(node)
            except Fault as fault:
                raise Fault(f"{node.kind} '{node.name}': {fault}") from fault
        return pieces

    def expand_example(self, node: Directive) -> list[Piece]:
        source, result = read_script("examples", node.name), self._result(node)
        code = Code(source, f"examples/{node.name}", result["text"], result["warnings"])
        if not result["figures"]:
            return [code, *self.expand(node.body)]
        return [code, self._figure(node, result["figures"])]

    def expand_figure(self, node: Directive) -> list[Piece]:
        code = Code(read_script("figures", node.name), hidden=True)
        return [code, self._figure(node, self._result(node)["figures"])]

    def expand_widget(self, node: Directive) -> list[Piece]:
        if not (DOCS / "assets" / "widgets" / f"{node.name}.js").is_file():
            raise Fault(f"there is no module docs/assets/widgets/{node.name}.js")
        result = self._result(node)
        figure = self._figure(node, result["figures"])
        *plots, caption = figure.children
        data = result["text"].strip().replace("<", "\\u003c") or "null"
        try:
            json.loads(data)
        except ValueError as error:
            raise Fault(f"its script must print nothing but JSON: {error}") from error
        children: list[Piece] = [
            Box("div", {"class": "stage"}, plots),
            Markup(f'<script type="application/json">{data}</script>'),
            caption,
        ]
        return [Box("figure", {"data-widget": node.name}, children)]

    def expand_cell(self, node: Directive) -> list[Piece]:
        self._check_figures_placed()
        result = self._result(node)[self.cells_seen]
        self.cells_seen += 1
        self.unplaced_figures = result["figures"]
        return [Code(node.name, text=result["text"])]

    def expand_plot(self, node: Directive) -> list[Piece]:
        figures, self.unplaced_figures = self.unplaced_figures, []
        return [self._figure(node, figures)]

    def expand_implementation(self, node: Directive) -> list[Piece]:
        link = f"[`{node.name}`][linclass.{node.name}]"
        return [
            _box("implementation-title", self.words["implementation"].format(link=link)),
            Code(implementations.lift(node.name), f"linclass/{node.name}"),
            *self.expand(node.body),
        ]

    def expand_definition(self, node: Directive) -> list[Piece]:
        definition = self._proved("definition", node)
        return [_box("definition", _display(definition["tex"]), *_shapes(definition))]

    def expand_result(self, node: Directive) -> list[Piece]:
        proof = self._proved("derivation", node)
        conditions = [*self._given(proof), *_shapes(proof)]
        folded = [self._folded("assumptions", conditions)] if conditions else []
        children: list[Piece] = [_display(proof["result"]), self._badge(proof), *folded]
        return [Box("div", {"class": "result", "data-result": node.name}, children)]

    def expand_derivation(self, node: Directive) -> list[Piece]:
        proof = self._proved("derivation", node)
        text = "\n".join(part for part in node.body if isinstance(part, str))
        before, *reasons = re.split(r"(?m)^\d+\. +", text)
        if before.strip() or len(reasons) != len(proof["steps"]):
            raise Fault(f"give one numbered reason for each of its {len(proof['steps'])} steps")
        steps = [
            Step(left, right, " ".join(reason.split()))
            for (left, right), reason in zip(proof["steps"], reasons, strict=True)
        ]
        children = [
            _box("box-title", f"**{_option(node, 'title')}**", self._badge(proof)),
            *self._given(proof),
            _box("steps", *steps),
            *_shapes(proof),
        ]
        return [Box("section", {"data-derivation": node.name}, children)]

    def expand_exercise(self, node: Directive) -> list[Piece]:
        script = read_script("exercises", node.name)
        match node.body:
            case [*task, Directive("hint") as hint, Directive("solution") as solution]:
                pass
            case _:
                raise Fault("it must end with a hint and a solution")
        if not (level := self.words.get(f"level_{_option(node, 'level')}")):
            raise Fault("its level must be 1, 2 or 3")
        self.exercises_seen += 1
        number = self.words["exercise"].format(number=self.exercises_seen)
        title = _box("box-title", f"**{number} {_option(node, 'title')}**", _box("badge", level))
        children, answer = [title, *self.expand(task)], self.expand(solution.body)
        if exercises.is_code(script):
            starter = Code(exercises.starter(script), f"starters/{node.name}")
            children.append(Box("div", {"data-starter": ""}, [starter]))
            answer.append(Code(exercises.solution(script), f"solutions/{node.name}"))
        children += [
            self._folded("hint", self.expand(hint.body)),
            self._folded("solution", answer),
        ]
        return [Box("section", {"data-exercise": node.name}, children)]

    def expand_note(self, node: Directive) -> list[Piece]:
        title = _box("box-title", f"**{node.name or self.words[node.kind]}**")
        return [Box("aside", {"class": node.kind}, [title, *self.expand(node.body)])]

    expand_mistake = expand_note

    def expand_install(self, node: Directive) -> list[Piece]:
        wheel = f"assets/{runtime.wheel_name()}"
        link = f'<a href="{self.root}{wheel}" download>{runtime.wheel_name()}</a>'
        if self.site_url:
            command, line = f"linclass[plot] @ {self.site_url}{wheel}", "install_from_site"
        else:
            command, line = f"./{runtime.wheel_name()}[plot]", "install_from_file"
        return [self.words[line].format(link=link), f'```sh\npip install "{command}"\n```']

    def _result(self, node: Directive) -> Any:
        job = self.source.job(node)
        assert job
        return self.results[job]

    def _proved(self, kind: str, node: Directive) -> dict[str, Any]:
        if not (found := self._result(node)[kind].get(node.name)):
            raise Fault(f"linclass_proofs has no such {kind} in {kind.upper()}S")
        if "error" in found:
            raise Fault(found["error"])
        if node.body and node.kind != "derivation":
            raise Fault("it takes no text")
        return found

    def _given(self, proof: dict[str, Any]) -> list[Piece]:
        given = self.words["separator"].join(f"$\\displaystyle {tex}$" for tex in proof["given"])
        return [_box("given", self.words["given"].format(given=given))] if given else []

    def _badge(self, proof: dict[str, Any]) -> Box:
        key = "proved" + "_at" * bool(proof["at"]) + "_every" * bool(proof["every"])
        text = self.words[key].format(at=proof["at"], every=", ".join(proof["every"]))
        return _box("badge proved", text)

    def _folded(self, kind: str, children: list[Piece]) -> Box:
        summary = Box("summary", {}, [self.words[kind]])
        return Box("details", {f"data-{kind}": ""}, [summary, *children])

    def _figure(self, node: Directive, figures: list[str]) -> Box:
        if not figures:
            raise Fault("nothing was drawn")
        if not node.body:
            raise Fault("it needs a caption")
        alt = _option(node, "alt")
        plots = [Plot(svg.translated(figure, self.figure_labels), alt) for figure in figures]
        return Box("figure", {}, [*plots, Box("figcaption", {}, self.expand(node.body))])

    def _check_figures_placed(self) -> None:
        if self.unplaced_figures:
            raise Fault(f"cell {self.cells_seen} draws, so a plot directive must follow it")


def _option(node: Directive, name: str) -> str:
    if name not in node.options:
        raise Fault(f"it needs the option '{name}', indented by four spaces")
    return node.options[name]


def _box(name: str, *children: Piece) -> Box:
    return Box("div", {"class": name}, list(children))


def _display(tex: str) -> str:
    return f"$$\n{tex}\n$$"


def _shapes(formula: dict[str, Any]) -> list[Piece]:
    return [_box("shapes", f"${formula['shapes']}$")] if formula["shapes"] else []
