"""The `locked` section, laid out so that a new run of a model changes its count lines and nothing else."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, TypeVar

from presidio_map._util.yaml.nodes import Node
from presidio_map._util.yaml.write import Value, block, indented, spell
from presidio_map.core.identify.model import DEFAULT_THRESHOLD, Identity, Tier
from presidio_map.core.lock import DepthFrom, Gold, Lock, Model, Slot, Source, Vocabulary
from presidio_map.core.placement import Placement
from presidio_map.core.projection import ModelProjection, Projection
from presidio_map.core.snapshot import Landing, Snapshot, landing_of
from presidio_map.core.tags import OUTSIDE
from presidio_map.errors import InputError
from presidio_map.taxonomy.model import NO_SCHEME

_Choice = TypeVar("_Choice", bound=StrEnum)
_COLUMN_KEYS = ("scheme", "scheme_named", "labels")
_PIN_KEYS = ("entity", "tier", "why", "covers", "nearest")


def write_locked(projection: Projection) -> list[str]:
    lock = projection.lock
    entities = projection.surface.entities
    lines = [
        "surface:",
        f"  depth: {lock.depth}",
        *(["  entities:", *indented(block(entities), 4)] if entities else ["  entities: []"]),
        f"depth_from: {lock.depth_from.value}",
        f"taxonomy: {spell(lock.taxonomy_version)}",
        *([f"fuzzy_threshold: {lock.threshold}"] if lock.threshold != DEFAULT_THRESHOLD else []),
        "gold:",
        f"  source: {spell(lock.gold.path)}",
        *indented(_column(lock.gold.vocabulary, projection.gold.values(), {})),
        *indented(_counts(lock.gold.counts)),
        "models:" if projection.models else "models: {}",
    ]
    for name, model in projection.models.items():
        lines += indented([f"{spell(name)}:", *indented(_model(model))])
    return ["locked:", *indented(lines)]


def _model(projection: ModelProjection) -> list[str]:
    model = projection.model
    lines = [f"source: {spell(model.source.path)}"]
    if model.source.options:
        lines.append(f"options: {spell(dict(sorted(model.source.options.items())))}")
    lines += _column(model.vocabulary, projection.predicted.values(), {})
    if projection.later_gold:
        lines += ["later_gold:", *indented(_column(model.later_gold, projection.later_gold, model.inherited))]
    by_prediction: dict[str, dict[str, int]] = defaultdict(dict)
    for (gold, predicted), tokens in sorted(model.pairs.items()):
        by_prediction[predicted][gold] = tokens
    return lines + _counts(by_prediction)


def _column(vocabulary: Vocabulary, rows: Iterable[Placement], inherited: Mapping[str, str]) -> list[str]:
    labels = [f"{spell(row.label)}: {spell(_label(row, inherited.get(row.label)))}" for row in rows]
    return [
        f"scheme: {spell(vocabulary.scheme)}",
        *(["scheme_named: true"] if vocabulary.named else []),
        *(["labels:", *indented(labels)] if labels else ["labels: {}"]),
    ]


def _label(row: Placement, inherited: str | None) -> dict[str, Value]:
    extras: dict[str, Value] = {"why": row.pin.reason, "covers": row.pin.covers, "nearest": row.pin.nearest}
    pin = {"entity": row.pin.entity, "tier": row.pin.tier.value} | {key: it for key, it in extras.items() if it}
    landing = landing_of(row)
    line: dict[str, Value] = {"entity": landing.entity, "tier": row.tier.value}
    if landing.surface != landing.entity:
        line["surface"] = landing.surface
    line |= pin if row.tier is row.pin.tier else {"pinned": pin}
    return line | ({"inherited": inherited} if inherited else {})


def _counts(counts: Mapping[str, Any]) -> list[str]:
    """A block scalar with a JSON member a line: as YAML nodes, thousands of pairs would be slow to read."""
    return ["counts: |", *(f"  {json.dumps(label)}: {json.dumps(counts[label])}" for label in sorted(counts))]


class LockedReader:
    """Reads the section into the lock, the record beside it, and the line of each label."""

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
        if (depth := surface["depth"].text("`depth`")) not in ("2", "3"):
            raise surface["depth"].error("`depth` must be 2 or 3")
        gold = self._gold(fields["gold"])
        models = {name: self._model(name, it, gold) for name, it in fields["models"].fields("`models`").items()}
        depth_from = _choice(fields["depth_from"], DepthFrom)
        threshold = _threshold(fields.get("fuzzy_threshold"))
        lock = Lock(int(depth), depth_from, fields["taxonomy"].text("`taxonomy`"), gold, models, threshold)
        entities = tuple(item.text("an entity") for item in surface["entities"].items("`entities`"))
        return lock, Snapshot(lock.depth, entities, tuple(models), self._landings)

    def _gold(self, node: Node) -> Gold:
        fields = node.fields("the gold", ("source", *_COLUMN_KEYS, "counts"), ("labels", "counts"))
        vocabulary, _ = self._column(fields, None, is_gold=True)
        counts = _read_counts(fields["counts"])
        _check_counts(fields["counts"], counts.values(), counts, vocabulary.labels)
        return Gold(_optional(fields.get("source")), vocabulary, counts)

    def _model(self, name: str, node: Node, gold: Gold) -> Model:
        keys = ("source", "options", *_COLUMN_KEYS, "later_gold", "counts")
        fields = node.fields(f"the model {name}", keys, ("labels", "counts"))
        options = fields["options"].fields("`options`") if "options" in fields else {}
        source = Source(_optional(fields.get("source")), {key: value.text(key) for key, value in options.items()})
        vocabulary, _ = self._column(fields, name, is_gold=False)
        later_fields = fields["later_gold"].fields("`later_gold`", _COLUMN_KEYS) if "later_gold" in fields else {}
        later, inherited = self._column(later_fields, name, is_gold=True)
        counts = _read_counts(fields["counts"])
        if not all(isinstance(row, dict) for row in counts.values()):
            raise fields["counts"].error("`counts` is damaged")
        pairs = {(label, predicted): tokens for predicted, row in counts.items() for label, tokens in row.items()}
        _check_counts(fields["counts"], pairs.values(), (predicted for _, predicted in pairs), vocabulary.labels)
        own_gold = (label for label, _ in pairs if label not in gold.vocabulary.labels)
        _check_counts(fields["counts"], (), own_gold, later.labels)
        return Model(name, source, vocabulary, dict(sorted(pairs.items())), later, inherited)

    def _column(
        self, fields: Mapping[str, Node], model: str | None, is_gold: bool
    ) -> tuple[Vocabulary, dict[str, str]]:
        pins, inherited = {}, {}
        for label, node in (fields["labels"].fields("`labels`") if "labels" in fields else {}).items():
            line = node.fields(f"`{label}`", (*_PIN_KEYS, "surface", "pinned", "inherited"), ("entity", "tier"))
            pins[label] = _pin(
                line["pinned"].fields("`pinned`", _PIN_KEYS, ("entity", "tier")) if "pinned" in line else line
            )
            slot = Slot(model, is_gold, label)
            self.lines[slot] = node.line
            self._landings[slot] = Landing(_optional(line["entity"]), _optional(line.get("surface", line["entity"])))
            if target := _optional(line.get("inherited")):
                inherited[label] = target
        scheme = _optional(fields.get("scheme"))
        named = "scheme_named" in fields and fields["scheme_named"].flag("`scheme_named`")
        return Vocabulary(pins, None if scheme == NO_SCHEME else scheme, named), inherited


def _pin(fields: Mapping[str, Node]) -> Identity:
    def names(key: str) -> tuple[str, ...]:
        return tuple(item.text("an entity") for item in fields[key].items(f"`{key}`")) if key in fields else ()

    tier, why = _choice(fields["tier"], Tier), _optional(fields.get("why")) or ""
    return Identity(_optional(fields["entity"]), tier, why, names("covers"), names("nearest"))


def _optional(node: Node | None) -> str | None:
    return None if node is None or node.is_null else node.text("this value")


def _choice(node: Node, choices: type[_Choice]) -> _Choice:
    if (text := node.text("this value")) not in list(choices):
        raise node.error(f"`{text}` is not one of {', '.join(choices)}")
    return choices(text)


def _threshold(node: Node | None) -> float:
    if node is None:
        return DEFAULT_THRESHOLD
    try:
        return float(node.text("`fuzzy_threshold`"))
    except ValueError:
        raise node.error("`fuzzy_threshold` must be a number") from None


def _read_counts(node: Node) -> dict[str, Any]:
    members = filter(str.strip, node.text("`counts`").split("\n"))
    try:
        return dict(json.loads("{" + ",".join(members) + "}"))
    except (ValueError, RecursionError):
        raise node.error("`counts` is damaged") from None


def _check_counts(node: Node, numbers: Iterable[Any], counted: Iterable[str], listed: Mapping[str, Identity]) -> None:
    if not all(type(number) is int and 0 <= number < 2**63 for number in numbers):
        raise node.error("`counts` is damaged")
    if odd := sorted(({*counted} - {OUTSIDE}) ^ listed.keys()):
        raise node.error(f"`counts` and `labels` disagree about `{odd[0]}`, as if the file was cut or edited")
