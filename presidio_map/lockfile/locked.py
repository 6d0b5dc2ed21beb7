"""Reads and writes the `locked` section. Counts are block scalars with JSON lines, which parse faster than nodes."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, TypeVar

from presidio_map._util.yaml.nodes import Node
from presidio_map._util.yaml.write import Value, block, indented, spell
from presidio_map.core.counts import Contest, Contests, Pairs, Ranking, contest_of, plain_pairs
from presidio_map.core.identify.identity import DEFAULT_THRESHOLD, Identity, Tier
from presidio_map.core.lock import FORMS, DepthFrom, Digests, Gold, GoldDigest, Lock, Model, Slot, Source, Vocabulary
from presidio_map.core.placement import Placement
from presidio_map.core.projection import ModelProjection, Projection
from presidio_map.core.snapshot import Landing, Snapshot, landing_of
from presidio_map.core.tags import OUTSIDE
from presidio_map.errors import InputError
from presidio_map.taxonomy.hierarchy import NO_SCHEME

COUNTS = "counts"
NESTED = "nested"
RIVALS = "rivals"
_RIVAL_KEYS = {"gold", "predicted", "parts", "tokens"}


def write_totals(key: str, counts: Mapping[str, Any]) -> list[str]:
    """A line a label, such as `"PERSON": 12`."""
    return _block(key, [f"{json.dumps(label)}: {json.dumps(counts[label])}" for label in sorted(counts)])


def write_pairs(pairs: Pairs) -> list[str]:
    """A line for each predicted label, such as `"PER": {"O": 1, "PERSON": 12}`."""
    by_prediction: dict[str, dict[str, int]] = defaultdict(dict)
    for (gold, predicted), tokens in sorted(pairs.items()):
        by_prediction[predicted][gold] = tokens
    return write_totals(COUNTS, by_prediction)


def write_contests(contests: Contests) -> list[str]:
    """A line for each contest, such as `{"gold": ["PHONE"], "predicted": ["DATE", "PHONE"], "tokens": 3}`."""
    lines = []
    for contest, tokens in sorted(contests.items()):
        line: dict[str, Any] = {"gold": _places(contest.gold), "predicted": _places(contest.predicted)}
        if contest.parts:
            line["parts"] = contest.parts
        line["tokens"] = tokens
        lines.append(json.dumps(line))
    return _block(RIVALS, lines)


def read_totals(node: Node, key: str) -> dict[str, int]:
    counts: dict[str, int] = _read_lines(node, key, "{}")
    if not all(map(_is_count, counts.values())):
        raise _damaged(node, key)
    return counts


def read_pairs(node: Node) -> Pairs:
    pairs = {}
    for predicted, by_gold in _read_lines(node, COUNTS, "{}").items():
        if not isinstance(by_gold, dict) or not all(map(_is_count, by_gold.values())):
            raise _damaged(node, COUNTS)
        for gold, tokens in by_gold.items():
            pairs[gold, predicted] = tokens
    return dict(sorted(pairs.items()))


def read_contests(node: Node) -> Contests:
    contests: dict[Contest, int] = {}
    for line in _read_lines(node, RIVALS, "[]"):
        if not isinstance(line, dict) or not line.keys() <= _RIVAL_KEYS or not _is_count(line.get("tokens")):
            raise _damaged(node, RIVALS)
        gold = _groups(line.get("gold"), node)
        predicted = _groups(line.get("predicted"), node)
        parts = _groups(line.get("parts", []), node)
        contest = contest_of(gold, predicted, parts)
        covering = {label for part in contest.parts for label in part}
        if contest in contests or not covering <= set(contest.predicted_labels):
            raise _damaged(node, RIVALS)
        contests[contest] = line["tokens"]
    return contests


def _block(key: str, lines: Iterable[str]) -> list[str]:
    body = [f"  {line}" for line in lines]
    return [f"{key}: |", *body] if body else [f'{key}: ""']


def _places(ranking: Ranking) -> list[Any]:
    """Labels that tie stand in a list of their own."""
    return [tied[0] if len(tied) == 1 else tied for tied in ranking]


def _groups(places: Any, node: Node) -> list[list[str]]:
    if not isinstance(places, list):
        raise _damaged(node, RIVALS)
    groups = [place if isinstance(place, list) else [place] for place in places]
    if not all(isinstance(label, str) for group in groups for label in group):
        raise _damaged(node, RIVALS)
    return groups


def _read_lines(node: Node, key: str, brackets: str) -> Any:
    opening, closing = brackets[0], brackets[1]
    lines = filter(str.strip, node.text(f"`{key}`").split("\n"))
    try:
        return json.loads(opening + ",".join(lines) + closing)
    except (ValueError, RecursionError):
        raise _damaged(node, key) from None


def _is_count(number: Any) -> bool:
    return type(number) is int and 0 <= number < 2**63


def _damaged(node: Node, key: str) -> InputError:
    return node.error(f"`{key}` is damaged")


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


def write_locked(projection: Projection) -> list[str]:
    lock = projection.lock
    surface = [f"depth: {lock.depth}", *_under("entities", block(projection.surface.entities), "[]")]
    lines = _under("surface", surface)
    lines.append(f"depth_from: {lock.depth_from.value}")
    lines.append(f"taxonomy: {spell(lock.taxonomy_version)}")
    if lock.threshold != DEFAULT_THRESHOLD:
        lines.append(f"fuzzy_threshold: {lock.threshold}")
    lines += _under("gold", _gold(projection))
    models = []
    for name, model in projection.models.items():
        models += _under(spell(name), _model(model))
    lines += _under("models", models)
    return _under("locked", lines)


def _under(key: str, lines: list[str], if_empty: str = "{}") -> list[str]:
    return [f"{key}:", *indented(lines)] if lines else [f"{key}: {if_empty}"]


def _gold(projection: Projection) -> list[str]:
    gold = projection.lock.gold
    lines = [f"source: {spell(gold.path)}"]
    if gold.digests:
        lines += _under("digests", [f"{form}: {spell(_digest(digest))}" for form, digest in gold.digests.items()])
    lines += _vocabulary(gold.vocabulary, projection.gold.values(), {})
    if gold.nested is not None:
        lines += write_totals(NESTED, gold.nested)
    return lines + write_totals(COUNTS, gold.counts)


def _model(projection: ModelProjection) -> list[str]:
    model = projection.model
    lines = [f"source: {spell(model.source.path)}"]
    if model.source.options:
        options = dict(sorted(model.source.options.items()))
        lines.append(f"options: {spell(options)}")
    if model.source.detector:
        lines.append(f"detector: {spell(model.source.detector)}")
    if model.digests:
        digests = {"form": model.digests.form, "predictions": model.digests.predictions, **_digest(model.digests.gold)}
        lines.append(f"digests: {spell(digests)}")
    lines += _vocabulary(model.vocabulary, projection.predicted.values(), {})
    if projection.later_gold:
        lines += _under("later_gold", _vocabulary(model.later_gold, projection.later_gold, model.inherited))
    # `counts` is required and comes last, so a file that is cut short can't lose its rivals unnoticed.
    if model.contests is not None:
        lines += write_contests(model.contests)
    return lines + write_pairs(model.pairs)


def _digest(digest: GoldDigest) -> dict[str, Value]:
    parts: dict[str, Value] = {"gold": digest.spans, "span_fields": digest.span_fields, "fields": digest.fields}
    return {key: value for key, value in parts.items() if value}


def _vocabulary(vocabulary: Vocabulary, placements: Iterable[Placement], inherited: Mapping[str, str]) -> list[str]:
    lines = [f"scheme: {spell(vocabulary.scheme)}"]
    if vocabulary.named:
        lines.append("scheme_named: true")
    labels = []
    for placement in placements:
        fields = _label(placement, inherited.get(placement.label))
        labels.append(f"{spell(placement.label)}: {spell(fields)}")
    return lines + _under("labels", labels)


def _label(placement: Placement, inherited: str | None) -> dict[str, Value]:
    landing = landing_of(placement)
    fields: dict[str, Value] = {"entity": landing.entity, "tier": placement.tier.value}
    if landing.surface != landing.entity:
        fields["surface"] = landing.surface
    if placement.tier is placement.pin.tier:
        fields |= _pin_fields(placement.pin)
    else:
        fields["pinned"] = _pin_fields(placement.pin)
    if inherited:
        fields["inherited"] = inherited
    return fields


def _pin_fields(pin: Identity) -> dict[str, Value]:
    fields: dict[str, Value] = {"entity": pin.entity, "tier": pin.tier.value}
    optional: dict[str, Value] = {"why": pin.reason, "covers": pin.covers, "also": pin.also, "nearest": pin.nearest}
    return fields | {key: value for key, value in optional.items() if value}
