"""Finds decimal numbers in a page's prose that none of its scripts contain or print."""

import re

from linclass_site import exercises, jobs, syntax
from linclass_site.directives import SCRIPTS, Source, read_script, script_job

DECIMAL = re.compile(r"(?<![\d.])\d+\.\d+(?![.]?\d)")
NUMBER = re.compile(r"(\d+\.?\d*)(e[-+]?\d+)?")


def exercise_jobs(name):
    """The jobs that run an exercise's solution and starter, or its check on paper."""
    script = read_script("exercises", name)
    versions = {"paper": script}
    if exercises.is_code(script):
        versions = {"solution": exercises.solution(script), "starter": exercises.starter(script)}
    return {kind: script_job("exercises", name, source) for kind, source in versions.items()}


def unsupported_numbers(source: Source):
    directives = list(syntax.walk(source.nodes))
    needed = [source.job(node) for node in directives if node.kind in (*SCRIPTS, "cell")]
    needed = [job for job in needed if not job.title.startswith("docs/widgets")]
    for node in directives:
        needed += exercise_jobs(node.name).values() if node.kind == "exercise" else []
    evidence = ""
    for job, result in jobs.run(dict.fromkeys(needed, source.path)).items():
        outputs = result if isinstance(result, list) else [result]
        evidence += " ".join([*job.arguments, *(output["text"] for output in outputs), ""])
    values = set()
    for digits, exponent in NUMBER.findall(evidence):
        values |= {float(digits), float(digits + exponent), 100 * float(digits + exponent)}

    parts = [*source.nodes, *(part for node in directives for part in node.body)]
    parts += [node.options.get("alt", "") for node in directives]
    prose = re.sub(r"\]\(.*?\)", "", "\n".join(part for part in parts if isinstance(part, str)))
    return sorted(
        quoted
        for quoted in set(DECIMAL.findall(prose))
        if all(abs(value - float(quoted)) > _half_last_place(quoted) for value in values)
    )


def _half_last_place(quoted):
    return 0.5000001 * 10.0 ** -len(quoted.partition(".")[2])
