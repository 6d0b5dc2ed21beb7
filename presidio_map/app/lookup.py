"""The job `lookup`, and the names that labels are scored under. Neither reads a results file."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from presidio_map._util.caller import option
from presidio_map._util.options import Options, flag
from presidio_map._util.phrases import listed
from presidio_map.app.workspace import Workspace, as_job
from presidio_map.core.analysis import Settings, fuzzy_flag, scheme_flag
from presidio_map.core.identify.identity import DEFAULT_THRESHOLD
from presidio_map.core.identify.pins import LabelIdentifier
from presidio_map.core.issues.issue import IncompleteMapping, IssueType
from presidio_map.core.lookup import Lookup, look_up, place_on_surface
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.placement import Placement
from presidio_map.errors import InputError
from presidio_map.read.limits import MAX_LABEL_LENGTH
from presidio_map.taxonomy.hierarchy import NO_SCHEME

PRESIDIO_SCHEME = "presidio"


@dataclass(frozen=True)
class SchemeOptions(Options):
    """From one scheme to another."""

    into: str | None = flag(None, "Give each label's place in this scheme.", "SCHEME", offers="schemes")
    scheme: str | None = scheme_flag("the labels")
    drop_unmatched: bool = flag(False, "Drop a label that has no entity or no place.")


@dataclass(frozen=True)
class LookupOptions(SchemeOptions):
    from_file: Path | None = flag(None, "Take the labels from a config.json or a list.", "FILE", spellings=["--from"])
    fuzzy_threshold: float | None = fuzzy_flag()


@as_job
def lookup(workspace: Workspace, labels: Sequence[str], options: LookupOptions) -> Lookup:
    """Identify `labels`, and those that a file names, as one column."""
    scheme, fuzzy_threshold = options.scheme, options.fuzzy_threshold
    taxonomy = workspace.taxonomy
    Settings(scheme=scheme, fuzzy_threshold=fuzzy_threshold).check(taxonomy)
    target = None if options.into is None else taxonomy.crosswalk(options.into)
    spellings = [*labels, *_labels_in(options.from_file)]
    _check(spellings)
    warn_of_idle_decisions(workspace)

    threshold = DEFAULT_THRESHOLD if fuzzy_threshold is None else fuzzy_threshold
    found = look_up(spellings, workspace.decisions, LabelIdentifier(taxonomy, threshold), scheme, target)
    found = replace(found, drops_unmatched=options.drop_unmatched)
    if found.scheme and scheme is None:
        workspace.note(f"Detected the scheme {found.scheme}. {option('scheme', NO_SCHEME)} turns that off.")
    if found.into:
        _warn_of_doubts(workspace, found)
    return found


def warn_of_idle_decisions(workspace: Workspace) -> None:
    """People look things up in order to mend a lockfile, so one that gives no mapping doesn't stop them."""
    if workspace.lock is not None:
        with suppress(InputError):
            workspace.warn(*workspace.mapping.idle_decisions())


def _labels_in(file: Path | None) -> list[str]:
    if file is None:
        return []
    from presidio_map.read.labels import read_class_names  # only now: it needs Polars

    names = read_class_names(file)
    return [names[class_id] for class_id in sorted(names)]


def _check(spellings: Sequence[str]) -> None:
    if not spellings:
        raise InputError("there are no labels to look up", "Name one or more, or a file that lists them.")
    if any(len(spelling) > MAX_LABEL_LENGTH for spelling in spellings):
        raise InputError(f"a label is longer than {MAX_LABEL_LENGTH} characters", "Give one label a line.")


def _warn_of_doubts(workspace: Workspace, found: Lookup) -> None:
    """A table of translations gets pasted elsewhere, where it no longer shows what was guessed or left out."""
    guessed = dict.fromkeys(answer.untagged for answer in found.answers if answer.into and answer.tier.is_guess)
    if guessed:
        workspace.note(f"Check the labels whose entity is a guess: {listed(guessed)}.")
    clashing = [label for label in found.dropped if label not in found.ignored]
    if clashing and found.into == PRESIDIO_SCHEME:
        workspace.warn(f"Presidio can't ignore {listed(clashing)}, since other labels map to that name.")
    if not found.unmatched:
        return
    cause = f"No label of {found.into} stands for {listed(found.unmatched)}"
    if found.drops_unmatched:
        workspace.warn(f"{cause}, so what the model finds under those is dropped.")
    else:
        workspace.warn(f"{cause}. Override each in the lockfile, or drop them with {option('drop_unmatched', True)}.")


@as_job
def scored_as(workspace: Workspace, label: str, *, model: str | None, in_gold: bool) -> str | None:
    """One label's place on the surface, whether or not a file has the label."""
    placements = _placements(workspace.mapping, model, in_gold)
    return place_on_surface(label, placements, workspace.mapping, model, in_gold)


@as_job
def all_scored_as(workspace: Workspace, *, model: str | None, in_gold: bool) -> dict[str, str | None]:
    """Every label's place on the surface. An unresolved label has none to give, so it raises IncompleteMapping."""
    mapping = workspace.mapping
    placements = _placements(mapping, model, in_gold)
    found = mapping.issues_of(model) if model else mapping.issues_of()
    unresolved = [issue for issue in found if issue.type is IssueType.UNRESOLVED]
    if unresolved:
        raise IncompleteMapping(unresolved)
    return {placement.label: placement.surface for placement in placements}


def _placements(mapping: LabelMapping, model: str | None, in_gold: bool) -> list[Placement]:
    """The gold's first, so that a model's label of the same name wins."""
    names = [model] if model else mapping.model_names
    placements = list(mapping.projection.gold.values()) if mapping.projection else []
    for name in names:
        projected = mapping.model(name)
        placements += projected.later_gold
        if not in_gold:
            placements += projected.predicted.values()
    return placements
