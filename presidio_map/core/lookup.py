"""Where labels land with no results file, and their places in another scheme."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from presidio_map.core.decisions.recorded import BOTH, CheckedDecisions, Decisions
from presidio_map.core.identify.identity import Tier
from presidio_map.core.identify.pins import LabelIdentifier
from presidio_map.core.identify.tiers import nearest, stated_country
from presidio_map.core.lock import Vocabulary
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.placement import Placement, decide_column, place_predictions
from presidio_map.core.tags import OUTSIDE
from presidio_map.taxonomy.hierarchy import Crosswalk, Entity, Meaning, Taxonomy, fold


@dataclass(frozen=True)
class SchemePlace:
    """`label` is the scheme's own spelling and `entity` is that label's. With no place, `reason` says why."""

    label: str | None
    entity: str | None = None
    reason: str = ""


@dataclass(frozen=True)
class Translator:
    """Finds places in the scheme `target`, for labels of the scheme `source_scheme` or of none."""

    taxonomy: Taxonomy
    target: Crosswalk
    source_scheme: str | None = None

    def place(self, label: str, entity: Entity, covers: tuple[str, ...] = ()) -> SchemePlace:
        """The place of an untagged label, given its entity and the special categories that the label covers.

        The answer is never finer than the entity, and never a country's label unless `label` names that country.
        A special category of Article 9 goes only to a label that includes that category.
        """
        source = Meaning(label, entity.name, covers=covers)
        for wider in self._at_and_above(entity):
            natives = [native for native in self.target.rows if native.entity == wider.name]
            fitting = [native for native in natives if self._fits(source, entity, native, wider)]
            if fitting:
                best = min(fitting, key=lambda native: self._rank(source, native, wider))
                return SchemePlace(best.label, wider.name)
        return SchemePlace(None, reason=self._why_no_place(entity))

    def _at_and_above(self, entity: Entity) -> Iterator[Entity]:
        """Nearest first. The general identifier counts as above every specific one, though below the root."""
        root, *below_root = (self.taxonomy.entities[name] for name in entity.path)
        yield from reversed(below_root)
        if entity.is_identifier and self.taxonomy.general_identifier:
            yield self.taxonomy.general_identifier
        yield root

    def _fits(self, source: Meaning, entity: Entity, native: Meaning, native_entity: Entity) -> bool:
        key = fold(native.label)
        if native.entity == source.entity and key == fold(source.label):
            return True
        if key in self.target.narrower:
            return _is_within(entity, self.target.narrower[key]) or _are_alike(source, native, native_entity)
        if key in self.target.countries:
            return native.entity == source.entity and self._is_the_countrys_label(source, native)
        if entity.article9 and not native_entity.article9:
            return _is_within(entity, native.covers)
        return True

    def _is_the_countrys_label(self, source: Meaning, native: Meaning) -> bool:
        """Whether the source names a country, and `native` is the scheme's only label for that entity there."""
        country = self._country(source.label)
        labels = [
            key
            for key, its_country in self.target.countries.items()
            if its_country == country and self.target.meanings[key].entity == native.entity
        ]
        return labels == [fold(native.label)]

    def _country(self, label: str) -> str | None:
        declared = self.taxonomy.crosswalk(self.source_scheme).countries if self.source_scheme else {}
        return declared.get(fold(label)) or stated_country(label, self.taxonomy)

    def _rank(self, source: Meaning, native: Meaning, native_entity: Entity) -> tuple[bool, bool, int, bool]:
        """The lowest wins, and of two equals the first in the crosswalk."""
        key = fold(native.label)
        prefer = self.target.prefer
        is_nearer = bool(self.target.narrower.get(key))  # the label is for a few entities, and this is one
        is_named_alike = key == fold(native_entity.name)
        preference = prefer.index(key) if key in prefer else len(prefer)
        is_same_label = key == fold(source.label)
        return not is_nearer, not is_named_alike, preference, not is_same_label

    def _why_no_place(self, entity: Entity) -> str:
        scheme = self.target.name
        above = [native for native in self.target.rows if native.entity in entity.path]
        if entity.article9 and above:
            return f"{entity.name} is a special category, which {above[-1].label} of {scheme} doesn't include whole"
        if above:
            return f"{scheme} has only narrower labels for {entity.name}, such as {above[0].label}"
        for native in self.target.rows:
            if native.entity and entity.name in self.taxonomy.entities[native.entity].path:
                return f"{scheme} has only finer labels than {entity.name}, such as {native.label}"
        return f"{scheme} has no label for {entity.name} or above it"


def _is_within(entity: Entity, subtrees: tuple[str, ...]) -> bool:
    return any(name in entity.path for name in subtrees)


def _are_alike(source: Meaning, native: Meaning, native_entity: Entity) -> bool:
    """Whether two labels narrow one entity in the same way, as NORP and NRP do."""
    has_own_covers = native.covers != native_entity.covers
    return source.entity == native.entity and has_own_covers and set(source.covers) == set(native.covers)


@dataclass(frozen=True)
class LabelAnswer:
    """What one label stands for.

    Attributes:
        label: The label as it was given, with any tag.
        untagged: The label less its tag.
        tier: The rule that answered, such as "exact" or "words", or "unresolved".
        entity: The entity's name. None if the label is unresolved, dropped or `O`.
        path: The names from `PII` down to the entity.
        reason: A short phrase, where the tier alone doesn't explain the answer.
        suggestions: Up to three entities for an unresolved label, best first.
        into: The untagged label of the scheme that was asked for. None if the label has no place there.
        into_reason: Why a label that has an entity has no place in that scheme.
    """

    label: str
    untagged: str
    tier: Tier
    entity: str | None = None
    path: tuple[str, ...] = ()
    reason: str = ""
    suggestions: tuple[str, ...] = ()
    into: str | None = None
    into_reason: str = ""

    @property
    def is_outside(self) -> bool:
        """Whether this is `O`, the label of ordinary text."""
        return self.untagged == OUTSIDE

    @property
    def is_unmatched(self) -> bool:
        """Whether the label is unresolved, or has no place in the scheme. One that is dropped on purpose is neither."""
        return self.tier is Tier.UNRESOLVED or bool(self.into_reason)


@dataclass(frozen=True)
class Lookup:
    """What a list of labels stands for.

    Attributes:
        answers: One for each label given, in order.
        scheme: The scheme that the labels were read by, named or detected.
        into: The scheme that they were translated into, if any.
        drops_unmatched: Whether the caller chose to leave the unmatched labels out.
    """

    answers: tuple[LabelAnswer, ...]
    scheme: str | None
    into: str | None = None
    drops_unmatched: bool = False

    @property
    def unmatched(self) -> list[str]:
        """The untagged labels that are unresolved or have no place in the scheme `into`."""
        return list(dict.fromkeys(answer.untagged for answer in self.answers if answer.is_unmatched))

    @property
    def failed(self) -> bool:
        """Whether a label is unmatched, and the caller hasn't chosen to drop such labels."""
        return bool(self.unmatched) and not self.drops_unmatched

    @property
    def translations(self) -> dict[str, str]:
        """From each untagged label to its place in the scheme `into`: Presidio's model_to_presidio_entity_mapping."""
        return {answer.untagged: answer.into for answer in self.answers if answer.into and not answer.is_outside}

    @property
    def dropped(self) -> list[str]:
        """The untagged labels that have no place in the scheme `into` on purpose."""
        placeless = (answer for answer in self.answers if answer.into is None and not answer.is_outside)
        on_purpose = (answer.untagged for answer in placeless if self.drops_unmatched or not answer.is_unmatched)
        return list(dict.fromkeys(on_purpose))

    @property
    def ignored(self) -> list[str]:
        """The dropped labels that Presidio's labels_to_ignore can hold.

        Presidio checks that list again after it has mapped a label. So a label that is spelled like a target is
        left off, since it would take the labels that map to that target with it.
        """
        targets = set(self.translations.values())
        return [label for label in self.dropped if label not in targets]


def look_up(
    spellings: Sequence[str],
    decisions: Decisions,
    identifier: LabelIdentifier,
    scheme: str | None = None,
    into: Crosswalk | None = None,
) -> Lookup:
    """The spellings are read as one column. Of the overrides, only those for both sides apply."""
    taxonomy = identifier.taxonomy
    cells = identifier.read_cells(spellings, Vocabulary(), scheme, CheckedDecisions(decisions, taxonomy), BOTH)
    labels = {cell.label for cell in cells.values()} - {OUTSIDE}
    vocabulary = identifier.pin(labels, Vocabulary(), scheme)
    rules = CheckedDecisions(decisions, taxonomy, vocabulary.labels)
    placements = decide_column(vocabulary.labels, {}, None, False, rules)
    translator = Translator(taxonomy, into, vocabulary.scheme) if into else None

    by_label = {label: _answer(placement, taxonomy, translator) for label, placement in placements.items()}
    by_label[OUTSIDE] = LabelAnswer(OUTSIDE, OUTSIDE, Tier.EXACT, reason="no entity", into=OUTSIDE if into else None)
    answers = tuple(replace(by_label[cells[spelling].label], label=spelling) for spelling in spellings)
    return Lookup(answers, vocabulary.scheme, into.name if into else None)


def _answer(placement: Placement, taxonomy: Taxonomy, translator: Translator | None) -> LabelAnswer:
    label = placement.label
    answer = LabelAnswer(label, label, placement.tier, reason=placement.reason)
    if placement.tier is Tier.UNRESOLVED:
        return replace(answer, suggestions=nearest(label, taxonomy))
    if placement.entity is None:
        return answer
    answer = replace(answer, entity=placement.entity.name, path=placement.entity.path)
    if translator is None:
        return answer
    place = translator.place(label, placement.entity, placement.covers)
    return replace(answer, into=place.label, into_reason=place.reason)


def place_on_surface(
    spelling: str, placements: Sequence[Placement], mapping: LabelMapping, model: str | None, is_gold: bool
) -> str | None:
    """Where one label is scored: as the last of `placements` that has the label, or as a new prediction would be."""
    rules = mapping.rules
    alike = [placement for placement in placements if rules.key(placement.label) == rules.key(spelling)]
    spelled_the_same = [placement for placement in alike if placement.label == spelling]
    known = spelled_the_same or alike
    if known:
        return known[-1].surface
    identifier = LabelIdentifier(mapping.taxonomy)
    label = identifier.read_cells([spelling], Vocabulary(), None, rules, BOTH)[spelling].label
    vocabulary = identifier.pin([label], Vocabulary(), None)
    decided = decide_column(vocabulary.labels, {}, model, is_gold, rules)
    if mapping.projection is None:
        return decided[label].entity_name
    return place_predictions(decided, mapping.projection.surface, rules)[label].surface
