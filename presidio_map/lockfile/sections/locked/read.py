"""Reads the `locked` section."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import TypeVar

from presidio_map._util.yaml.nodes import Node
from presidio_map.core.counts import plain_pairs
from presidio_map.core.identify.model import DEFAULT_THRESHOLD, Identity, Tier
from presidio_map.core.lock import FORMS, DepthFrom, Digests, Gold, GoldDigest, Lock, Model, Slot, Source, Vocabulary
from presidio_map.core.snapshot import Landing, Snapshot
from presidio_map.core.tags import OUTSIDE
from presidio_map.errors import InputError
from presidio_map.lockfile.sections.locked.blocks import COUNTS, NESTED, RIVALS, read_contests, read_pairs, read_totals
from presidio_map.taxonomy.model import NO_SCHEME

_Choice = TypeVar("_Choice", bound=StrEnum)
_VOCABULARY_KEYS = ("scheme", "scheme_named", "labels")
_PIN_KEYS = ("entity", "tier", "why", "covers", "also", "nearest")
_REQUIRED_PIN_KEYS = ("entity", "tier")
_DIGEST_KEYS = ("gold", "span_fields", "fields")


class LockedReader:
    """Reads the section into the lock, the snapshot beside the lock, and the line of each label."""

    def __init__(self, node: Node) -> None:
        self.lines: dict[Slot, int] = {}
        self._landings: dict[Slot, Landing] = {}
        try:
            self.lock, self.snapshot = self._read(node)
        except InputError as error:
            error.fix = "The tool writes `locked`: restore it from version control, or delete it and analyze again."
            raise

    def _read(self, node: Node) -> tuple[Lock, Snapshot]:
        required = ("surface", "depth_from", "taxonomy", "gold", "models")
        fields = node.fields("`locked`", (*required, "fuzzy_threshold"), required)
        surface = fields["surface"].fields("`surface`", ("depth", "entities"), ("depth", "entities"))
        depth = surface["depth"].text("`depth`")
        if depth not in ("2", "3"):
            raise surface["depth"].error("`depth` must be 2 or 3")
        gold = self._gold(fields["gold"])
        model_nodes = fields["models"].fields("`models`")
        models = {name: self._model(name, model_node, gold) for name, model_node in model_nodes.items()}
        depth_from = _choice(fields["depth_from"], DepthFrom)
        threshold = _threshold(fields.get("fuzzy_threshold"))
        lock = Lock(int(depth), depth_from, fields["taxonomy"].text("`taxonomy`"), gold, models, threshold)
        entities = _entity_names(surface, "entities")
        return lock, Snapshot(lock.depth, entities, tuple(models), self._landings)

    def _gold(self, node: Node) -> Gold:
        keys = ("source", "digests", *_VOCABULARY_KEYS, COUNTS, NESTED)
        fields = node.fields("the gold", keys, ("labels", COUNTS))
        vocabulary, _ = self._vocabulary(fields, None, is_gold=True)
        counts = read_totals(fields[COUNTS], COUNTS)
        _check_labels(fields[COUNTS], counts, vocabulary)
        nested = None
        if NESTED in fields:
            nested = read_totals(fields[NESTED], NESTED)
            if not nested.keys() <= vocabulary.labels.keys():
                raise _disagreement(fields[NESTED], NESTED)
        digests = {
            form: _gold_digest(digest.fields(f"`{form}`", _DIGEST_KEYS, ("gold",)))
            for form, digest in _inner_fields(fields, "digests", FORMS).items()
        }
        return Gold(_optional(fields.get("source")), vocabulary, counts, nested, digests)

    def _model(self, name: str, node: Node, gold: Gold) -> Model:
        keys = ("source", "options", "detector", "digests", *_VOCABULARY_KEYS, "later_gold", COUNTS, RIVALS)
        fields = node.fields(f"the model {name}", keys, ("labels", COUNTS))
        source = Source(_optional(fields.get("source")), _texts(fields, "options"), _texts(fields, "detector"))
        digests = _digests(fields["digests"]) if "digests" in fields else None
        vocabulary, _ = self._vocabulary(fields, name, is_gold=False)
        later_fields = _inner_fields(fields, "later_gold", _VOCABULARY_KEYS)
        later_gold, inherited = self._vocabulary(later_fields, name, is_gold=True)
        contests = read_contests(fields[RIVALS]) if RIVALS in fields else None
        model = Model(name, source, vocabulary, read_pairs(fields[COUNTS]), later_gold, inherited, contests, digests)
        _check_labels(fields[COUNTS], model.predicted_counts, vocabulary)
        _check_labels(fields[COUNTS], model.gold_counts.keys() - gold.vocabulary.labels.keys(), later_gold)
        if not _contests_fit(model):
            raise _disagreement(fields[RIVALS], RIVALS)
        return model

    def _vocabulary(
        self, fields: Mapping[str, Node], model: str | None, is_gold: bool
    ) -> tuple[Vocabulary, dict[str, str]]:
        """One side's labels, and the targets that some of them inherited."""
        pins = {}
        inherited = {}
        for label, node in _inner_fields(fields, "labels").items():
            line = node.fields(f"`{label}`", (*_PIN_KEYS, "surface", "pinned", "inherited"), _REQUIRED_PIN_KEYS)
            if "pinned" in line:
                pins[label] = _pin(line["pinned"].fields("`pinned`", _PIN_KEYS, _REQUIRED_PIN_KEYS))
            else:
                pins[label] = _pin(line)
            slot = Slot(model, is_gold, label)
            self.lines[slot] = node.line
            surface = line.get("surface", line["entity"])
            self._landings[slot] = Landing(_optional(line["entity"]), _optional(surface))
            if target := _optional(line.get("inherited")):
                inherited[label] = target
        scheme = _optional(fields.get("scheme"))
        named = "scheme_named" in fields and fields["scheme_named"].flag("`scheme_named`")
        return Vocabulary(pins, None if scheme == NO_SCHEME else scheme, named), inherited


def _inner_fields(fields: Mapping[str, Node], key: str, allowed: tuple[str, ...] | None = None) -> dict[str, Node]:
    return fields[key].fields(f"`{key}`", allowed) if key in fields else {}


def _texts(fields: Mapping[str, Node], key: str) -> dict[str, str]:
    return {name: value.text(name) for name, value in _inner_fields(fields, key).items()}


def _digests(node: Node) -> Digests:
    fields = node.fields("`digests`", ("form", "predictions", *_DIGEST_KEYS), ("form", "predictions", "gold"))
    return Digests(fields["form"].text("`form`"), _gold_digest(fields), fields["predictions"].text("`predictions`"))


def _gold_digest(fields: Mapping[str, Node]) -> GoldDigest:
    return GoldDigest(fields["gold"].text("`gold`"), _optional(fields.get("span_fields")), _texts(fields, "fields"))


def _entity_names(fields: Mapping[str, Node], key: str) -> tuple[str, ...]:
    if key not in fields:
        return ()
    return tuple(item.text("an entity") for item in fields[key].items(f"`{key}`"))


def _pin(fields: Mapping[str, Node]) -> Identity:
    return Identity(
        entity=_optional(fields["entity"]),
        tier=_choice(fields["tier"], Tier),
        reason=_optional(fields.get("why")) or "",
        covers=_entity_names(fields, "covers"),
        also=_entity_names(fields, "also"),
        nearest=_entity_names(fields, "nearest"),
    )


def _optional(node: Node | None) -> str | None:
    return None if node is None or node.is_null else node.text("this value")


def _choice(node: Node, choices: type[_Choice]) -> _Choice:
    text = node.text("this value")
    try:
        return choices(text)
    except ValueError:
        raise node.error(f"`{text}` is not one of {', '.join(choices)}") from None


def _threshold(node: Node | None) -> float:
    if node is None:
        return DEFAULT_THRESHOLD
    try:
        return float(node.text("`fuzzy_threshold`"))
    except ValueError:
        raise node.error("`fuzzy_threshold` must be a number") from None


def _check_labels(node: Node, counted: Iterable[str], vocabulary: Vocabulary) -> None:
    on_one_side_only = (set(counted) - {OUTSIDE}) ^ vocabulary.labels.keys()
    if on_one_side_only:
        label = min(on_one_side_only)
        raise node.error(f"`counts` and `labels` disagree about `{label}`, as if the file was cut or edited")


def _contests_fit(model: Model) -> bool:
    """Whether every contest is about labels and tokens that the model's pairs have."""
    if not model.contests:
        return True
    for contest in model.contests:
        if not model.gold_counts.keys() >= set(contest.gold_labels):
            return False
        if not model.predicted_counts.keys() >= set(contest.predicted_labels):
            return False
    return all(tokens >= 0 for tokens in plain_pairs(model.counts).values())


def _disagreement(node: Node, key: str) -> InputError:
    return node.error(f"`{key}` and `counts` disagree, as if the file was cut or edited")
