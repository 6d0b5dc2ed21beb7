"""Takes the raw counts of results files into the lock."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from presidio_map._util.caller import option
from presidio_map._util.options import Options, flag
from presidio_map._util.phrases import plural
from presidio_map.core.counts import Contests, Counts, Pairs, nested_totals, totals
from presidio_map.core.decisions.recorded import BOTH, GOLD, CheckedDecisions, Decisions, Scope
from presidio_map.core.identify.identity import DEFAULT_THRESHOLD
from presidio_map.core.identify.pins import LabelIdentifier
from presidio_map.core.lock import DepthFrom, Digests, Gold, GoldDigest, Lock, Model, Source, Vocabulary, gold_gaps
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.core.snapshot import snapshot_of
from presidio_map.core.surface import BRANCH_DEPTH, MAX_DEPTH
from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import Cells
from presidio_map.errors import InputError
from presidio_map.taxonomy.hierarchy import NO_SCHEME, Taxonomy


@dataclass(frozen=True)
class Run:
    """One model's results. `pairs` and `contests` are the `Counts` of its raw cells, tags and all."""

    name: str
    source: Source
    pairs: Pairs
    contests: Contests | None = None
    digests: Digests | None = None


_LABELS = "Identifying labels"


def scheme_flag(of: str, group: str | None = None) -> Any:
    return flag(None, f"The scheme of {of}. Without this, it is detected.", "NAME|none", group, offers="schemes")


def fuzzy_flag() -> Any:
    return flag(None, "How alike a misspelt label must be. The default is 0.8.", "0..1", _LABELS)


@dataclass(frozen=True)
class Settings(Options):
    depth: int | None = flag(None, "The surface's depth, instead of the gold's vote.", "2|3", _LABELS)
    scheme: str | None = scheme_flag("the predictions", _LABELS)
    gold_scheme: str | None = scheme_flag("the gold", _LABELS)
    fuzzy_threshold: float | None = fuzzy_flag()
    relock: bool = flag(False, "Lock the first file's gold anew. The depth is voted on again.")
    upgrade: bool = flag(False, "Identify every label with today's taxonomy.", None, _LABELS)
    is_trial: bool = False  # the result won't be kept, so it may add nothing to what is frozen

    def check(self, taxonomy: Taxonomy) -> None:
        for scheme in (self.scheme, self.gold_scheme):
            if scheme is not None and scheme.lower() != NO_SCHEME:
                taxonomy.crosswalk(scheme)
        if self.depth not in (None, BRANCH_DEPTH, MAX_DEPTH):
            raise InputError(f"the depth can't be {self.depth!r}", "Use 2 or 3.")
        if self.fuzzy_threshold is not None and not 0 <= self.fuzzy_threshold <= 1:
            raise InputError(f"the fuzzy threshold can't be {self.fuzzy_threshold}", "Use a number from 0 to 1.")


@dataclass(frozen=True)
class Analysis:
    mapping: LabelMapping
    cells: Mapping[str, Cells]  # by model
    remarks: Sequence[str]
    upgrades: Sequence[str]  # what `upgrade` moved


def analyze(
    decisions: Decisions, lock: Lock | None, taxonomy: Taxonomy, runs: Sequence[Run], settings: Settings
) -> Analysis:
    """The first run's gold is locked, if none is yet."""
    settings.check(taxonomy)
    locked_threshold = lock.threshold if lock else DEFAULT_THRESHOLD
    threshold = locked_threshold if settings.fuzzy_threshold is None else settings.fuzzy_threshold
    identifier = LabelIdentifier(taxonomy, threshold, retry_guesses=threshold != locked_threshold, suggests=True)
    builder = _LockBuilder(identifier, decisions, settings)
    upgrades = []
    if lock and settings.upgrade:
        upgraded = identifier.upgrade(lock)
        moves = _moves(decisions, lock, upgraded, taxonomy)
        upgrades = [f"Upgraded {move}." for move in moves] or ["The upgrade moved no label."]
        lock = upgraded
    if runs and (lock is None or settings.relock):
        lock = builder.lock_gold(runs[0], lock)
    if lock is None:
        raise InputError("no results have been analysed yet", "Name a results file.")
    lock = replace(_with_depth(lock, settings.depth), threshold=threshold)
    for run in runs:
        lock = builder.add(run, lock)
    lock = replace(lock, gold=_gold_with_source(lock))
    if not settings.is_trial:
        digests = _frozen_digests(lock, runs) if decisions.freeze_gold else _current_digests(lock)
        lock = replace(lock, gold=replace(lock.gold, digests=dict(sorted(digests.items()))))
    return Analysis(build_mapping(decisions, lock, taxonomy), builder.cells, builder.remarks, upgrades)


def pending_upgrades(mapping: LabelMapping) -> list[str]:
    """A remark, if today's taxonomy would read some pinned label otherwise."""
    lock = mapping.lock
    if lock is None:
        return []
    if lock.taxonomy_version == mapping.taxonomy.version and not mapping.decisions.extend:
        return []
    upgraded = LabelIdentifier(mapping.taxonomy, lock.threshold).upgrade(lock)
    moved = _moves(mapping.decisions, lock, upgraded, mapping.taxonomy)
    if not moved:
        return []
    labels = plural(len(moved), "pinned label")
    return [f"Today's taxonomy would move {labels}. {option('upgrade', True)} applies that."]


def _moves(decisions: Decisions, old: Lock, new: Lock, taxonomy: Taxonomy) -> list[str]:
    """The labels that get another entity, and those that keep theirs and are scored as another."""
    old_pins = dict(old.pins())
    before = snapshot_of(build_mapping(decisions, old, taxonomy).require_projection()).landings
    after = snapshot_of(build_mapping(decisions, new, taxonomy).require_projection()).landings
    moves = []
    for slot, pin in new.pins():
        old_entity = old_pins[slot].entity
        if pin.entity != old_entity:
            moves.append(f"{slot}: from {old_entity or 'no entity'} to {pin.entity or 'no entity'}")
        elif before.get(slot) != after.get(slot):
            moves.append(f"{slot}: from {before[slot]} to {after[slot]}")
    return moves


def _with_depth(lock: Lock, depth: int | None) -> Lock:
    if depth is not None and lock.depth_from is DepthFrom.PROVISIONAL:
        return replace(lock, depth=depth, depth_from=DepthFrom.CHOICE)
    if depth not in (None, lock.depth):
        fix = f"Add {option('relock', True)} to lock depth {depth} for every model."
        raise InputError(f"the depth is locked at {lock.depth}", fix)
    return lock


def _gold_with_source(lock: Lock) -> Gold:
    """Any file with the same gold is as good a source. Taking the first by name keeps the bytes free of order.

    Gold from a version 1 lockfile learns of its nested spans once such a file has been counted again.
    """
    gold = lock.gold
    same_gold = _with_locked_counts(lock)
    paths = [model.source.path for model in same_gold if model.source.path]
    gold = replace(gold, path=min(paths, default=gold.path))
    for model in same_gold:
        nested = model.all_gold_counts.nested
        if gold.nested is None and nested is not None and nested.keys() <= gold.counts.keys():
            gold = replace(gold, nested=nested)
    return gold


def _with_locked_counts(lock: Lock) -> list[Model]:
    """The models whose gold has the counts of the locked gold, by name."""
    models = (lock.models[name] for name in sorted(lock.models))
    return [model for model in models if not gold_gaps(lock.gold.all_counts, model.all_gold_counts)]


def _frozen_digests(lock: Lock, runs: Sequence[Run]) -> dict[str, GoldDigest]:
    """A frozen digest stays. Only a form that has none gains one, from a file that was just read."""
    digests = dict(lock.gold.digests)
    same_gold = {model.name for model in _with_locked_counts(lock)}
    for run in runs:
        if run.digests and run.name in same_gold:
            digests.setdefault(run.digests.form, run.digests.gold)
    return digests


def _current_digests(lock: Lock) -> dict[str, GoldDigest]:
    """Gold that isn't frozen keeps its spans while any model has them, and then follows the models."""
    locked = lock.gold.digests
    of_models = [model.digests for model in _with_locked_counts(lock) if model.digests]
    unmoved = [own for own in of_models if own.form in locked and own.gold.spans == locked[own.form].spans]
    return {**locked, **{own.form: own.gold for own in reversed([*unmoved, *of_models])}}


class _LockBuilder:
    def __init__(self, identifier: LabelIdentifier, decisions: Decisions, settings: Settings) -> None:
        self.identifier = identifier
        self.decisions = decisions
        self.settings = settings
        self.rules = CheckedDecisions(decisions, identifier.taxonomy)
        self.cells: dict[str, Cells] = {}
        self.remarks: list[str] = []

    def lock_gold(self, run: Run, old: Lock | None) -> Lock:
        before = old.gold.vocabulary if old else Vocabulary()
        _, counts = self._untag(run, before, Vocabulary())
        gold_counts = totals(counts.pairs, 0)
        nested = None if counts.contests is None else nested_totals(counts.contests, 0)
        labels = gold_counts.keys() - {OUTSIDE}
        vocabulary = self.identifier.pin(labels, before, self.settings.gold_scheme)
        if vocabulary.scheme != before.scheme:  # another dataset: the old readings don't carry over
            vocabulary = self.identifier.pin(labels, replace(vocabulary, labels={}), None)
        self._announce("the gold", before, vocabulary)
        digests = {run.digests.form: run.digests.gold} if run.digests else {}
        gold = Gold(run.source.path, vocabulary, gold_counts, nested, digests)
        version = old.taxonomy_version if old else self.identifier.taxonomy.version
        lock = Lock(MAX_DEPTH, DepthFrom.PROVISIONAL, version, gold, {})
        old_models = old.models if old else {}
        models = {}
        for name, model in old_models.items():
            models[name] = self._with_later_gold(model, _known_gold(before, model), None, lock)
        return replace(lock, models=models)

    def add(self, run: Run, lock: Lock) -> Lock:
        old = lock.models.get(run.name) or Model(run.name, run.source, Vocabulary(), {})
        if old.source.path != run.source.path:
            was = old.source.path or "data with no path"
            now = run.source.path or "data with no path"
            self.remarks.append(f"The model {run.name} came from {was}, and is now taken from {now}.")
        cells, counts = self._untag(run, _known_gold(lock.gold.vocabulary, old), old.vocabulary)
        self.cells[run.name] = cells
        model = replace(old, source=run.source, pairs=counts.pairs, contests=counts.contests, digests=run.digests)

        locked = lock.gold.vocabulary
        if model.gold_counts.keys() <= {OUTSIDE, *locked.labels}:  # so the settings are about the locked gold
            locked = self.identifier.pin(locked.labels, locked, self.settings.gold_scheme)
            lock = replace(lock, gold=replace(lock.gold, vocabulary=locked))
        later = old.later_gold if old.later_gold.labels else replace(locked, labels={}, named=False)
        model = self._with_later_gold(model, later, self.settings.gold_scheme, lock)

        labels = model.predicted_counts.keys() - {OUTSIDE}
        gold_pins = _known_gold(locked, model).labels
        vocabulary = self.identifier.pin(labels, old.vocabulary, self.settings.scheme, gold_pins)
        self._announce(run.name, old.vocabulary, vocabulary)
        return replace(lock, models={**lock.models, run.name: replace(model, vocabulary=vocabulary)})

    def _untag(self, run: Run, gold: Vocabulary, predicted: Vocabulary) -> tuple[Cells, Counts]:
        read = self.identifier.read_cells
        cells = Cells(
            read(totals(run.pairs, 0), gold, self.settings.gold_scheme, self.rules, GOLD),
            read(totals(run.pairs, 1), predicted, self.settings.scheme, self.rules, Scope(model=run.name)),
        )
        return cells, cells.untag(Counts(run.pairs, run.contests))

    def _with_later_gold(self, model: Model, old: Vocabulary, scheme: str | None, lock: Lock) -> Model:
        labels = model.gold_counts.keys() - {OUTSIDE}
        later = labels - lock.gold.vocabulary.labels.keys()
        if not later:
            return replace(model, later_gold=Vocabulary(), inherited={})
        shared = {label: pin for label, pin in lock.gold.vocabulary.labels.items() if label in labels}
        vocabulary = self.identifier.pin(labels, replace(old, labels={**old.labels, **shared}), scheme)
        rules = CheckedDecisions(self.decisions, self.identifier.taxonomy, labels)
        inherited = {label: target for label, target in model.inherited.items() if label in later}
        for label in later - model.later_gold.labels.keys():
            override = rules.override(label, BOTH)
            target = rules.target(override) if override else None
            if target:
                inherited[label] = target
        pins = {label: pin for label, pin in vocabulary.labels.items() if label in later}
        return replace(model, later_gold=replace(vocabulary, labels=pins), inherited=inherited)

    def _announce(self, whose: str, old: Vocabulary, new: Vocabulary) -> None:
        if new.scheme and not new.named and new.scheme != old.scheme:
            self.remarks.append(f"Detected the scheme {new.scheme} for {whose}.")


def _known_gold(locked: Vocabulary, model: Model) -> Vocabulary:
    """The locked gold's labels, and those that only the model's own file has."""
    return replace(locked, labels={**locked.labels, **model.later_gold.labels})
