"""Identifies whole columns, and keeps each answer until the user asks for a new one."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace

from presidio_map.core.decisions.recorded import CheckedDecisions, Scope
from presidio_map.core.identify.identity import DEFAULT_THRESHOLD, Identity, Tier
from presidio_map.core.identify.tiers import detect_scheme, identify, nearest
from presidio_map.core.lock import Lock, Vocabulary
from presidio_map.core.tags import Tagged, split_tags
from presidio_map.taxonomy.hierarchy import NO_SCHEME, Taxonomy, fold


@dataclass(frozen=True)
class LabelIdentifier:
    """With `retry_guesses`, the threshold has changed, so the close calls are made again."""

    taxonomy: Taxonomy
    threshold: float = DEFAULT_THRESHOLD
    retry_guesses: bool = False
    suggests: bool = False

    def read_cells(
        self, cells: Collection[str], old: Vocabulary, scheme: str | None, rules: CheckedDecisions, scope: Scope
    ) -> dict[str, Tagged]:
        """Take the tags off one column's cells. A cell that is pinned as a whole label stays whole."""
        scheme = old.scheme if scheme is None else self._named(scheme)
        pinned = {label for label, pin in old.labels.items() if pin.tier is not Tier.UNRESOLVED}

        def tier(label: str) -> Tier:
            return identify(label, self.taxonomy, scheme, self.threshold).tier

        def is_known(label: str) -> bool:
            if self.taxonomy.find(label):
                return True
            return scheme is not None and tier(label) is Tier.SCHEME

        def resolves(label: str) -> bool:
            if label in pinned or rules.override(label, scope):
                return True
            return tier(label) is not Tier.UNRESOLVED

        tagged = split_tags(cells, is_known, resolves)
        whole = {cell: Tagged(cell.strip()) for cell in cells if cell.strip() in pinned}
        return tagged | whole

    def pin(
        self, labels: Collection[str], old: Vocabulary, scheme: str | None, gold: Mapping[str, Identity] | None = None
    ) -> Vocabulary:
        """`scheme` is the user's choice in this call, if any. `gold` is given for a column of predictions."""
        kept = dict(old.labels)
        if self.retry_guesses:
            kept = {label: pin for label, pin in kept.items() if not _is_close_call(pin)}
        if scheme is not None:
            vocabulary = Vocabulary({}, self._named(scheme), named=True)
            if vocabulary.scheme != old.scheme:
                kept = {}
        elif old.named or all(label in kept for label in labels):
            vocabulary = old
        else:
            vocabulary = Vocabulary({}, self._detect(labels, old))

        # A model with no scheme of its own means by a label what the gold means.
        borrowed = gold if gold and not vocabulary.scheme else {}
        borrowed_by_key = {fold(label): pin for label, pin in borrowed.items()}
        pins = {}
        for label in sorted(labels):
            known = kept.get(label) or borrowed.get(label) or borrowed_by_key.get(fold(label))
            pins[label] = known or self._identify(label, vocabulary.scheme, is_gold=gold is None)
        return replace(vocabulary, labels=pins)

    def upgrade(self, lock: Lock) -> Lock:
        """Identify every label afresh. Only a scheme that the user named stays."""

        def afresh(vocabulary: Vocabulary, gold: Mapping[str, Identity] | None) -> Vocabulary:
            unpinned = replace(vocabulary, labels={})
            return self.pin(vocabulary.labels, unpinned, None, gold)

        upgraded = _each_vocabulary(lock, afresh)
        return replace(upgraded, taxonomy_version=self.taxonomy.version)

    def _detect(self, labels: Collection[str], old: Vocabulary) -> str | None:
        """With no new evidence, a column that still has some of its old labels keeps its old scheme."""
        if detected := detect_scheme(labels, self.taxonomy):
            return detected
        return old.scheme if any(label in old.labels for label in labels) else None

    def _identify(self, label: str, scheme: str | None, is_gold: bool) -> Identity:
        pin = identify(label, self.taxonomy, scheme, self.threshold)
        if self.suggests and pin.tier is Tier.UNRESOLVED:
            return replace(pin, nearest=nearest(label, self.taxonomy))
        if self.suggests and is_gold and pin.entity is None:
            return replace(pin, nearest=self._everyday_meanings(label))
        return pin

    def _everyday_meanings(self, label: str) -> tuple[str, ...]:
        """For a label that its crosswalk drops. That is a real name, so it counts only whole, and as it is spelt."""
        plain = identify(label, self.taxonomy)
        if plain.entity and plain.tier is not Tier.FUZZY:
            return (plain.entity,)
        return self.taxonomy.lexicon().hints_for_word(fold(label))

    def _named(self, scheme: str) -> str | None:
        return None if scheme.lower() == NO_SCHEME else self.taxonomy.crosswalk(scheme).name


def retry_unresolved(lock: Lock, taxonomy: Taxonomy) -> Lock:
    """An unresolved label has no answer to keep, so a team's own files may name that label at any time."""

    def retry(vocabulary: Vocabulary, gold: Mapping[str, Identity] | None) -> Vocabulary:
        open_labels = [label for label, pin in vocabulary.labels.items() if pin.tier is Tier.UNRESOLVED]
        if not open_labels:
            return vocabulary
        scheme = vocabulary.scheme
        if scheme is None and not vocabulary.named:
            scheme = detect_scheme(vocabulary.labels, taxonomy)
        answers = {label: identify(label, taxonomy, scheme, lock.threshold) for label in open_labels}
        named = {label: pin for label, pin in answers.items() if _is_named(pin, scheme, lock, taxonomy)}
        if not named:
            return vocabulary
        return replace(vocabulary, labels={**vocabulary.labels, **named}, scheme=scheme)

    return _each_vocabulary(lock, retry)


def _is_named(pin: Identity, scheme: str | None, lock: Lock, taxonomy: Taxonomy) -> bool:
    """Whether the answer is no guess, and doesn't come from built-in data that is newer than the lock."""
    if pin.tier is Tier.SCHEME and scheme:
        return lock.taxonomy_version == taxonomy.version or not taxonomy.sources[scheme].is_built_in
    return pin.tier is Tier.EXACT


def _is_close_call(pin: Identity) -> bool:
    return pin.tier in (Tier.FUZZY, Tier.UNRESOLVED)


def _each_vocabulary(lock: Lock, change: Callable[[Vocabulary, Mapping[str, Identity] | None], Vocabulary]) -> Lock:
    gold = change(lock.gold.vocabulary, None)
    models = {}
    for name, model in lock.models.items():
        later = change(model.later_gold, None)
        predicted = change(model.vocabulary, {**gold.labels, **later.labels})
        models[name] = replace(model, later_gold=later, vocabulary=predicted)
    return replace(lock, gold=replace(lock.gold, vocabulary=gold), models=models)
