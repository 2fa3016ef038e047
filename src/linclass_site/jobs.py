"""Slow work, cached, and run outside the MkDocs process so that it sees src/ as it is now."""

import json
import logging
import os
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from linclass_site import Fault, cache

log = logging.getLogger("mkdocs.linclass")


@dataclass(frozen=True)
class Job:
    """A call such as `scripts.run(*arguments)`, whose result is JSON."""

    title: str
    function: str
    arguments: tuple[str, ...] = ()
    packages: tuple[str, ...] = ("linclass",)
    seconds: int = 120


def run(jobs: Mapping[Job, str]) -> dict[Job, Any]:
    """The result of each job. `jobs` maps a job to the page to blame if it fails."""
    before = {packages: _fingerprint(packages) for packages in {job.packages for job in jobs}}
    entries = {job: cache.RESULTS / cache.digest(job, before[job.packages]) for job in jobs}
    results = {job: json.loads(value) for job in jobs if (value := cache.load(entries[job]))}
    # The longest go first, so that no core is left waiting at the end.
    missing = sorted((job for job in jobs if job not in results), key=lambda job: -job.seconds)
    for job, outcome in _outcomes(missing, jobs):
        if "error" in outcome:
            raise Fault(f"{jobs[job]}: {job.title}: {outcome['error']}")
        results[job] = outcome["result"]
        if _fingerprint(job.packages) == before[job.packages]:  # src/ may change as a job runs
            cache.store(entries[job], json.dumps(results[job]).encode())
    return results


def _fingerprint(packages: tuple[str, ...]) -> str:
    return cache.fingerprint([*packages, "linclass_site"])


def _outcomes(jobs: list[Job], pages: Mapping[Job, str]) -> Iterator[tuple[Job, dict[str, Any]]]:
    if not jobs:
        return
    log.info("Running %d proofs, scripts and labs that are not in the cache", len(jobs))
    settings = {"OPENBLAS_NUM_THREADS": "1", "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}
    with subprocess.Popen(
        [sys.executable, "-m", "linclass_site.worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | settings,
        text=True,
    ) as worker:
        assert worker.stdin and worker.stdout
        json.dump([asdict(job) for job in jobs], worker.stdin)
        worker.stdin.close()
        reported = time.monotonic()
        try:
            for done, line in enumerate(worker.stdout, 1):
                index, outcome = json.loads(line)
                yield jobs[index], outcome
                if time.monotonic() - reported > 2:
                    log.info("  %d of %d: %s", done, len(jobs), pages[jobs[index]])
                    reported = time.monotonic()
        except BaseException:
            worker.terminate()
            raise
    if worker.returncode:
        raise Fault("the packages in src/ could not be loaded: see the traceback above")
