"""Takes the raw pair counts of results files into the lock."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from presidio_map._util.phrases import plural
from presidio_map.core.decisions.model import BOTH, GOLD, Decisions, Rulebook, Scope
from presidio_map.core.identify.model import DEFAULT_THRESHOLD
from presidio_map.core.identify.pins import LabelIdentifier
from presidio_map.core.lock import DepthFrom, Gold, Lock, Model, Pairs, Source, Vocabulary, totals
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.core.surface import BRANCH_DEPTH, MAX_DEPTH
from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import Cells
from presidio_map.errors import InputError
from presidio_map.taxonomy.model import NO_SCHEME, Taxonomy


@dataclass(frozen=True)
class Run:
    """One model's results. `pairs` counts raw cells, tags and all."""

    name: str
    source: Source
    pairs: Pairs


@dataclass(frozen=True)
class Settings:
    depth: int | None = None
    scheme: str | None = None
    gold_scheme: str | None = None
    fuzzy_threshold: float | None = None
    relock: bool = False
    upgrade: bool = False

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
    locked = lock.threshold if lock else DEFAULT_THRESHOLD
    threshold = locked if settings.fuzzy_threshold is None else settings.fuzzy_threshold
    analyst = _Analyst(
        LabelIdentifier(taxonomy, threshold, retry_guesses=threshold != locked, suggests=True), decisions, settings
    )
    upgrades = []
    if lock and settings.upgrade:
        old, lock = lock, analyst.identifier.upgrade(lock)
        upgrades = [f"Upgraded {move}." for move in _moved(old, lock)] or ["The upgrade moved no label."]
    if runs and (lock is None or settings.relock):
        lock = analyst.lock_gold(runs[0], lock)
    if lock is None:
        raise InputError("no results have been analysed yet", "Name a results file.")
    lock = replace(_with_depth(lock, settings.depth), threshold=threshold)
    for run in runs:
        lock = analyst.add(run, lock)
    # Any file with the same gold is as good a source, and taking the first by name keeps the bytes free of order.
    paths = [m.source.path for m in lock.models.values() if m.source.path and m.gold_counts == lock.gold.counts]
    lock = replace(lock, gold=replace(lock.gold, path=min(paths, default=lock.gold.path)))
    return Analysis(build_mapping(decisions, lock, taxonomy), analyst.cells, analyst.remarks, upgrades)


def _moved(old: Lock, new: Lock) -> list[str]:
    before = dict(old.pins())
    return [
        f"{slot}: from {before[slot].entity or 'no entity'} to {pin.entity or 'no entity'}"
        for slot, pin in new.pins()
        if pin.entity != before[slot].entity
    ]


def pending_upgrades(mapping: LabelMapping) -> list[str]:
    """A remark, if today's taxonomy would read some pinned label otherwise."""
    lock = mapping.lock
    if lock is None or (lock.taxonomy_version == mapping.taxonomy.version and not mapping.decisions.extend):
        return []
    moved = _moved(lock, LabelIdentifier(mapping.taxonomy, lock.threshold).upgrade(lock))
    return (
        [f"Today's taxonomy would move {plural(len(moved), 'pinned label')}. --upgrade applies that."] if moved else []
    )


def _with_depth(lock: Lock, depth: int | None) -> Lock:
    if depth is not None and lock.depth_from is DepthFrom.PROVISIONAL:
        return replace(lock, depth=depth, depth_from=DepthFrom.CHOICE)
    if depth not in (None, lock.depth):
        raise InputError(f"the depth is locked at {lock.depth}", f"Add --relock to lock depth {depth} for every model.")
    return lock


class _Analyst:
    def __init__(self, identifier: LabelIdentifier, decisions: Decisions, settings: Settings) -> None:
        self.identifier, self.decisions, self.settings = identifier, decisions, settings
        self.rules = Rulebook(decisions, identifier.taxonomy)
        self.cells: dict[str, Cells] = {}
        self.remarks: list[str] = []

    def lock_gold(self, run: Run, old: Lock | None) -> Lock:
        before = old.gold.vocabulary if old else Vocabulary()
        _, pairs = self._untag(run, before, Vocabulary())
        counts = totals(pairs, 0)
        labels = counts.keys() - {OUTSIDE}
        vocabulary = self.identifier.pin(labels, before, self.settings.gold_scheme)
        if vocabulary.scheme != before.scheme:  # another dataset: the old readings don't carry over
            vocabulary = self.identifier.pin(labels, replace(vocabulary, labels={}), None)
        self._announce("the gold", before, vocabulary)
        gold = Gold(run.source.path, vocabulary, counts)
        version = old.taxonomy_version if old else self.identifier.taxonomy.version
        lock = Lock(MAX_DEPTH, DepthFrom.PROVISIONAL, version, gold, {})
        for name, model in (old.models if old else {}).items():
            known = replace(before, labels={**before.labels, **model.later_gold.labels})
            lock = replace(lock, models={**lock.models, name: self._with_later_gold(model, known, None, lock)})
        return lock

    def add(self, run: Run, lock: Lock) -> Lock:
        old = lock.models.get(run.name) or Model(run.name, run.source, Vocabulary(), {})
        if old.source.path != run.source.path:
            was, now = (source.path or "data with no path" for source in (old.source, run.source))
            self.remarks.append(f"The model {run.name} came from {was}, and is now taken from {now}.")
        known = replace(lock.gold.vocabulary, labels={**lock.gold.vocabulary.labels, **old.later_gold.labels})
        self.cells[run.name], pairs = self._untag(run, known, old.vocabulary)
        model = replace(old, source=run.source, pairs=pairs)
        if model.gold_counts.keys() <= {
            OUTSIDE,
            *lock.gold.vocabulary.labels,
        }:  # so the settings are about the locked gold
            vocabulary = self.identifier.pin(
                lock.gold.vocabulary.labels, lock.gold.vocabulary, self.settings.gold_scheme
            )
            lock = replace(lock, gold=replace(lock.gold, vocabulary=vocabulary))
        later = old.later_gold if old.later_gold.labels else replace(lock.gold.vocabulary, labels={}, named=False)
        model = self._with_later_gold(model, later, self.settings.gold_scheme, lock)
        gold = {**lock.gold.vocabulary.labels, **model.later_gold.labels}
        vocabulary = self.identifier.pin(
            model.predicted_counts.keys() - {OUTSIDE}, old.vocabulary, self.settings.scheme, gold
        )
        self._announce(run.name, old.vocabulary, vocabulary)
        return replace(lock, models={**lock.models, run.name: replace(model, vocabulary=vocabulary)})

    def _untag(self, run: Run, gold: Vocabulary, predicted: Vocabulary) -> tuple[Cells, Pairs]:
        read, scope = self.identifier.read_cells, Scope(model=run.name)
        cells = Cells(
            read(totals(run.pairs, 0), gold, self.settings.gold_scheme, self.rules, GOLD),
            read(totals(run.pairs, 1), predicted, self.settings.scheme, self.rules, scope),
        )
        pairs: Counter[tuple[str, str]] = Counter()
        for (annotation, prediction), tokens in run.pairs.items():
            pairs[cells.gold[annotation].label, cells.predicted[prediction].label] += tokens
        return cells, dict(sorted(pairs.items()))

    def _with_later_gold(self, model: Model, old: Vocabulary, scheme: str | None, lock: Lock) -> Model:
        labels = model.gold_counts.keys() - {OUTSIDE}
        later = labels - lock.gold.vocabulary.labels.keys()
        if not later:
            return replace(model, later_gold=Vocabulary(), inherited={})
        shared = {label: pin for label, pin in lock.gold.vocabulary.labels.items() if label in labels}
        vocabulary = self.identifier.pin(labels, replace(old, labels={**old.labels, **shared}), scheme)
        rules = Rulebook(self.decisions, self.identifier.taxonomy, labels)
        inherited = {label: target for label, target in model.inherited.items() if label in later}
        for label in later - model.later_gold.labels.keys():
            override = rules.override(label, BOTH)
            if override and (target := rules.target(override)):
                inherited[label] = target
        pins = {label: pin for label, pin in vocabulary.labels.items() if label in later}
        return replace(model, later_gold=replace(vocabulary, labels=pins), inherited=inherited)

    def _announce(self, whose: str, old: Vocabulary, new: Vocabulary) -> None:
        if new.scheme and not new.named and new.scheme != old.scheme:
            self.remarks.append(f"Detected the scheme {new.scheme} for {whose}.")
