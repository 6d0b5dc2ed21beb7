"""Identifies whole columns, and keeps each answer until the user asks for a new one."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace

from presidio_map.core.decisions.model import Rulebook, Scope
from presidio_map.core.identify.model import DEFAULT_THRESHOLD, Identity, Tier
from presidio_map.core.identify.tiers import detect_scheme, identify, nearest
from presidio_map.core.lock import Lock, Vocabulary
from presidio_map.core.tags import Tagged, split_tags
from presidio_map.taxonomy.model import NO_SCHEME, Taxonomy, fold


@dataclass(frozen=True)
class LabelIdentifier:
    """With `retry_guesses`, the threshold has changed, so what it decided is decided again."""

    taxonomy: Taxonomy
    threshold: float = DEFAULT_THRESHOLD
    retry_guesses: bool = False
    suggests: bool = False

    def read_cells(
        self, cells: Collection[str], old: Vocabulary, scheme: str | None, rules: Rulebook, scope: Scope
    ) -> dict[str, Tagged]:
        scheme = old.scheme if scheme is None else self._named(scheme)
        pinned = {label for label, pin in old.labels.items() if pin.tier is not Tier.UNRESOLVED}

        def tier(label: str) -> Tier:
            return identify(label, self.taxonomy, scheme, self.threshold).tier

        def is_known(label: str) -> bool:
            return bool(self.taxonomy.find(label) or (scheme and tier(label) is Tier.SCHEME))

        def resolves(label: str) -> bool:
            return bool(label in pinned or rules.override(label, scope)) or tier(label) is not Tier.UNRESOLVED

        read = split_tags(cells, is_known, resolves)
        return {cell: Tagged(cell.strip()) if cell.strip() in pinned else tagged for cell, tagged in read.items()}

    def pin(
        self, labels: Collection[str], old: Vocabulary, scheme: str | None, gold: Mapping[str, Identity] | None = None
    ) -> Vocabulary:
        """`scheme` is the user's choice in this call, if any. `gold` is given for a column of predictions."""
        vocabulary = replace(old, labels={})
        kept = {label: pin for label, pin in old.labels.items() if not (self.retry_guesses and _is_close_call(pin))}
        if scheme is not None:
            vocabulary = Vocabulary({}, self._named(scheme), named=True)
            kept = kept if vocabulary.scheme == old.scheme else {}
        elif not old.named and any(label not in kept for label in labels):
            is_same_vocabulary = any(label in old.labels for label in labels)
            vocabulary = Vocabulary(
                {}, detect_scheme(labels, self.taxonomy) or (old.scheme if is_same_vocabulary else None)
            )
        spelled = {} if vocabulary.scheme else gold or {}
        folded = {fold(label): pin for label, pin in spelled.items()}

        def identity(label: str) -> Identity:
            known = kept.get(label) or spelled.get(label) or folded.get(fold(label))
            if known:
                return known
            pin = identify(label, self.taxonomy, vocabulary.scheme, self.threshold)
            is_open = pin.tier is Tier.UNRESOLVED or (pin.entity is None and gold is None)
            return replace(pin, nearest=nearest(label, self.taxonomy)) if self.suggests and is_open else pin

        return replace(vocabulary, labels={label: identity(label) for label in sorted(labels)})

    def upgrade(self, lock: Lock) -> Lock:
        """Identify every label afresh. Only a scheme that the user named stays."""

        def afresh(vocabulary: Vocabulary, gold: Mapping[str, Identity] | None) -> Vocabulary:
            return self.pin(vocabulary.labels, replace(vocabulary, labels={}), None, gold)

        return replace(_each_column(lock, afresh), taxonomy_version=self.taxonomy.version)

    def _named(self, scheme: str) -> str | None:
        return None if scheme.lower() == NO_SCHEME else self.taxonomy.crosswalk(scheme).name


def retry_unresolved(lock: Lock, taxonomy: Taxonomy) -> Lock:
    """An unresolved label has no answer to keep, so a team's own files may name it at any time."""

    def retry(vocabulary: Vocabulary, gold: Mapping[str, Identity] | None) -> Vocabulary:
        open_labels = [label for label, pin in vocabulary.labels.items() if pin.tier is Tier.UNRESOLVED]
        if not open_labels:
            return vocabulary
        scheme = (
            vocabulary.scheme if vocabulary.scheme or vocabulary.named else detect_scheme(vocabulary.labels, taxonomy)
        )
        answers = {label: identify(label, taxonomy, scheme, lock.threshold) for label in open_labels}
        named = {label: pin for label, pin in answers.items() if pin.tier in (Tier.SCHEME, Tier.EXACT)}
        return replace(vocabulary, labels={**vocabulary.labels, **named}, scheme=scheme) if named else vocabulary

    return _each_column(lock, retry)


def _is_close_call(pin: Identity) -> bool:
    return pin.tier in (Tier.FUZZY, Tier.UNRESOLVED)


def _each_column(lock: Lock, change: Callable[[Vocabulary, Mapping[str, Identity] | None], Vocabulary]) -> Lock:
    gold = change(lock.gold.vocabulary, None)
    models = {}
    for name, model in lock.models.items():
        later = change(model.later_gold, None)
        models[name] = replace(
            model, later_gold=later, vocabulary=change(model.vocabulary, {**gold.labels, **later.labels})
        )
    return replace(lock, gold=replace(lock.gold, vocabulary=gold), models=models)
