"""A setup is what one would deploy: some models, each with the labels that are kept and their thresholds."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from presidio_map._util.caller import job, option
from presidio_map._util.phrases import listed
from presidio_map._util.records import Record
from presidio_map.errors import InputError

# By raw, untagged label: the least score at which a prediction is kept, or None to keep them all.
KeptLabels = Mapping[str, float | None]


@dataclass(frozen=True)
class FittedOn:
    """The documents that a setup was fitted on.

    Attributes:
        documents: How many there were.
        seed: The seed that chose them.
        sample: Short hashes of the texts of some of them, by which they are recognised in other files.
        labels: By model, every label that it gave there. Nothing is known against any other label.
    """

    documents: int
    seed: int
    sample: tuple[str, ...]
    labels: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Setup(Record):
    """Some models' predictions, filtered and then joined.

    Attributes:
        name: What it is called in the lockfile and in scores.
        models: For each model, its kept labels with their thresholds. None keeps every prediction of that model.
        fitted_on: What `tune` fitted it on. None for a setup that was written by hand.
        line: Its line in the lockfile.
        repeats: Whether each other whole-word occurrence of a finding in its text is masked too.
        allow: Words that are never masked, in just this letter case.
    """

    name: str
    models: Mapping[str, KeptLabels | None] = field(hash=False)
    fitted_on: FittedOn | None = None
    line: int | None = field(default=None, compare=False, repr=False)
    repeats: bool = False
    allow: tuple[str, ...] = ()


def judged_labels(setup: Setup, model: str) -> tuple[str, ...] | None:
    """The labels that `tune` could keep or drop. None where the setup lists all that it keeps."""
    return setup.fitted_on.labels.get(model) if setup.fitted_on else None


def kept_labels(setup: Setup, model: str, given: Iterable[str]) -> KeptLabels | None:
    """A label that `tune` never met is kept: a sample with no card number in it is no reason to show one."""
    listed_labels, judged = setup.models[model], judged_labels(setup, model)
    if listed_labels is None or judged is None:
        return listed_labels
    new = sorted(set(given).difference(judged, listed_labels))
    return {**listed_labels, **dict.fromkeys(new)}


def find_setup(setups: Sequence[Setup], name: str) -> Setup:
    for setup in setups:
        if setup.name == name:
            return setup
    fix = f"Write one under `setups` in the lockfile, or run {job('tune')} with {option('save', name)}."
    if setups:
        fix = f"The setups are: {listed(setup.name for setup in setups)}."
    raise InputError(f"there is no setup named `{name}`", fix)


def with_setup(setups: Sequence[Setup], new: Setup) -> tuple[Setup, ...]:
    """The new setup takes the place of the one with its name, or else comes last."""
    by_name = {setup.name: setup for setup in setups}
    by_name[new.name] = new
    return tuple(by_name.values())
