"""The detectors that a setup deploys: which may be started, and whether each is the one that was scored.

A lockfile may come from anyone, in a pull request or a cloned repository. So it starts only a library's own detector.
"""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import psutil

from presidio_map._util.caller import job, option
from presidio_map.core.setups import Setup, judged_labels
from presidio_map.detect.runner import Makeup
from presidio_map.detect.saving import as_recorded
from presidio_map.detect.spec import KINDS, WORKER, Detector, interpreters_of, read_detectors
from presidio_map.errors import InputError

Recorded = Mapping[str, str]  # what the lockfile says of a model's detector

_STARTS_BY_ITSELF = re.compile(r"presidio|(spacy|hf):[\w./-]+")
_INSTALLED_ONLY = {"PRESIDIO_MAP_INSTALLED_ONLY": "1", "HF_HUB_OFFLINE": "1"}


def deployed_detectors(
    recorded: Mapping[str, Recorded], given: Sequence[Any], pythons: Sequence[str]
) -> list[Detector]:
    """One for each model. `given` are specs or functions, which go by a model's name, or else by its recorded spec."""
    named = _by_model(recorded, read_detectors(given) if given else [])
    interpreters = interpreters_of(pythons, list(recorded))
    detectors = []
    for model, record in recorded.items():
        language = record.get("language", "en")
        if not re.fullmatch(r"[\w-]+", language):
            raise InputError(f"the lockfile has no language code for {model}", f"Run {job('analyze')} on its results.")
        python = interpreters.get(model, interpreters.get(None, ""))
        detector = named.get(model) or _from_the_lockfile(model, record)
        detectors.append(replace(detector, name=model, python=python, language=language, is_timed=False))
    return detectors


def _by_model(recorded: Mapping[str, Recorded], given: Sequence[Detector]) -> dict[str, Detector]:
    named = {detector.name: detector for detector in given if detector.name in recorded}
    for detector in given:
        if detector.name in recorded:
            continue
        specs = {model: record.get("spec", "") for model, record in recorded.items() if model not in named}
        same = [model for model, spec in specs.items() if spec == detector.shown_spec]
        fitting = same or [model for model, spec in specs.items() if not _STARTS_BY_ITSELF.fullmatch(spec)]
        if len(fitting) != 1:
            fix = f"Write it as MODEL=SPEC. The setup's models are: {', '.join(recorded)}."
            raise InputError(f"nothing tells which model the detector {detector.name} is", fix)
        named[fitting[0]] = detector
    return named


def _from_the_lockfile(model: str, record: Recorded) -> Detector:
    spec = record.get("spec", "")
    if not _STARTS_BY_ITSELF.fullmatch(spec):
        cause = f"the results of {model} were not made by {job('run')}, so its detector isn't known"
        if spec:
            cause = f"{model} is a function, a command or a configuration, which a lockfile alone never starts"
        raise InputError(cause, f"Name it with {option('detector', f'{model}=SPEC')}.")
    kind, _, argument = spec.partition(":")
    return Detector(model, kind, argument, "", "", environment=_INSTALLED_ONLY)


def check_same(detector: Detector, makeup: Makeup, recorded: Recorded) -> None:
    """A file counts by what it holds, wherever it lies. Of a function that Python gave, only its name is known."""
    if "spec" not in recorded:
        return
    own = as_recorded(detector, makeup)
    if detector.function:
        own = {"spec": own["spec"]}
    if how := detector_difference(own, recorded):
        fix = f"Score it again: {job('run')} it on the gold, and then {job('tune')} the setup on the new results."
        raise InputError(f"the detector {detector.name} differs from the one that was scored: {how}", fix)


def detector_difference(one: Recorded, other: Recorded) -> str | None:
    """How two detectors differ, as far as both records tell. Presidio for another language has another pipeline."""
    if "spec" not in one or "spec" not in other:
        return None
    if _identity(one) != _identity(other):
        return f"{one['spec']} against {other['spec']}"
    own, others = _versions(one), _versions(other)
    names = own.keys() | others.keys() if one.get("language") == other.get("language") else own.keys() & others.keys()
    unlike = [name for name in sorted(names) if own and others and own.get(name) != others.get(name)]
    if unlike:
        return ", ".join(f"{name} {own.get(name, 'absent')} against {others.get(name, 'absent')}" for name in unlike)
    return "its files have changed" if len({each["files"] for each in (one, other) if "files" in each}) > 1 else None


def _identity(record: Recorded) -> tuple[str, str]:
    kind, _, argument = record["spec"].partition(":")
    if kind == "python":
        return kind, argument.rpartition(":")[2]
    return kind, "a file" if "files" in record and kind != "command" else argument


def _versions(record: Recorded) -> dict[str, str]:
    """Python's own version changes no finding."""
    packages = (package.rpartition(" ") for package in record.get("packages", "").split(", "))
    return {name: version for name, _, version in packages if name and name != "Python"}


def jobs_that_fit(detectors: Sequence[Detector]) -> int:
    """How many copies of all these detectors the cores and the free memory allow."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    needed = sum(KINDS[detector.kind].gigabytes for detector in detectors) * 2**30
    return max(1, min(cores, int(psutil.virtual_memory().available / needed)))


def presidio_configuration(setup: Setup, recorded: Mapping[str, Recorded], pythons: Sequence[str]) -> dict[str, Any]:
    """Presidio's own Python lists its recognisers, since a threshold is set on each of those."""
    _require_expressible(setup, recorded)
    (detector,) = deployed_detectors(recorded, [], pythons)
    labels = json.dumps([setup.models[detector.name], judged_labels(setup, detector.name)])
    python = detector.python or sys.executable
    words = [python, str(WORKER / "presidio_configuration.py"), detector.argument, detector.language, labels]
    done = subprocess.run(words, capture_output=True, env={**os.environ, **detector.environment})
    if done.returncode:
        fix = f"Name the Python that has presidio-analyzer with {option('python')}."
        raise InputError(f"Presidio can't be loaded by {python}", fix)
    answer = json.loads(done.stdout)
    if "why" in answer:
        raise _inexpressible(setup, answer["why"])
    check_same(detector, Makeup(answer["makeup"]["packages"]), recorded[detector.name])
    configuration: dict[str, Any] = answer["configuration"]
    return configuration


def _require_expressible(setup: Setup, recorded: Mapping[str, Recorded]) -> None:
    reasons = {
        "": f"was not run by {job('run')}, so its detector isn't known",
        "hf": "is a Hugging Face model, and Presidio cuts texts and floors scores in its own way",
        "python": "is a function",
        "command": "is a command",
        "presidio": "has a configuration of its own",
    }
    parts = []
    for model, record in recorded.items():
        spec = record.get("spec", "")
        if spec != "presidio" and not spec.startswith("spacy:"):
            parts.append(f"{model} {reasons.get(spec.partition(':')[0], reasons[''])}")
    if not parts and len(recorded) > 1:
        parts.append(f"{' and '.join(recorded)} each run a spaCy pipeline, and Presidio has one for a language")
    if setup.repeats:
        parts.append(f"it has `repeats`, which {job('tune')} leaves out with {option('repeats', False)}")
    if setup.allow:
        parts.append("it has `allow`")
    if parts:
        raise _inexpressible(setup, "; ".join(parts))


def _inexpressible(setup: Setup, why: str) -> InputError:
    return InputError(f"Presidio can't express the setup {setup.name}: {why}", f"Deploy it with {job('redact')}.")
