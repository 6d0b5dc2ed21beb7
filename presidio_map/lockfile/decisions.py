"""The parts of the lockfile that people edit: the decisions and the setups.

setups:
  strict:
    models:
      presidio:
        PERSON: 0.85
        US_SSN: all
      spacy: all
    repeats: true
    allow: [Acme]
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from presidio_map._util.yaml.nodes import Map, Node, Scalar, Seq
from presidio_map._util.yaml.write import Value
from presidio_map.core.decisions.change import read_target
from presidio_map.core.decisions.recorded import BOTH, GOLD, Acceptance, Automatic, Credit, Decisions, Override, Scope
from presidio_map.core.setups import FittedOn, KeptLabels, Setup

SETUPS = "setups"
ALL = "all"
_FITTED_KEYS = ("documents", "seed", "sample")

_ALL_SCHEMA = {"const": ALL, "description": "Keep every prediction."}
_THRESHOLD_SCHEMA = {"anyOf": [_ALL_SCHEMA, {"type": ["number", "string"], "description": "The least score to keep."}]}
_LABELS_SCHEMA = {
    "anyOf": [
        _ALL_SCHEMA,
        {"type": "object", "minProperties": 1, "additionalProperties": _THRESHOLD_SCHEMA},
        {"type": "array", "minItems": 1},
    ]
}
SETUP_SCHEMA: dict[str, Any] = {
    "type": "object",
    "required": ["models"],
    "additionalProperties": False,
    "properties": {
        "models": {
            "description": "For each model, the labels that are kept, with their thresholds.",
            "type": "object",
            "minProperties": 1,
            "additionalProperties": _LABELS_SCHEMA,
        },
        "repeats": {"description": "Mask every other occurrence of a finding in its text.", "type": "boolean"},
        "allow": {"description": "Words that are never masked.", "type": "array"},
        "fitted_on": {
            "description": "Written by tune, to recognise the documents and the labels that it was fitted on.",
            "type": "object",
            "required": list(_FITTED_KEYS),
        },
    },
}


def read_setups(section: Node | None) -> tuple[Setup, ...]:
    if section is None:
        return ()
    nodes = section.fields(f"`{SETUPS}`")
    lines = {key.value: key.line for key, _ in section.entries(f"`{SETUPS}`")}
    return tuple(_setup(name, node, lines[name]) for name, node in nodes.items())


def _setup(name: str, node: Node, line: int) -> Setup:
    what = f"the setup `{name}`"
    fields = node.fields(what, ("models", "repeats", "allow", "fitted_on"), required=("models",))
    members = fields["models"].fields(f"`models` of {what}")
    if not members:
        raise fields["models"].error(f"{what} has no model", f"Add one, as in `presidio: {ALL}`.")
    models = {model: _thresholds(labels, model) for model, labels in members.items()}
    fitted_on = _fitted_on(fields["fitted_on"]) if "fitted_on" in fields else None
    repeats = "repeats" in fields and fields["repeats"].flag("`repeats`")
    allow = tuple(map(_allowed_word, fields["allow"].items("`allow`"))) if "allow" in fields else ()
    return Setup(name, models, fitted_on, line, repeats, allow)


def _allowed_word(node: Node) -> str:
    word = node.text("a word under `allow`").strip()
    if not word:
        raise node.error("`allow` has an empty word", "Delete it.")
    return word


def _is_all(node: Node) -> bool:
    return isinstance(node, Scalar) and node.value.lower() == ALL


def _thresholds(node: Node, model: str) -> KeptLabels | None:
    """`all`, a map from label to threshold, or a list of labels that have none."""
    what = f"the labels of `{model}`"
    if _is_all(node):
        return None
    if isinstance(node, Map) and node.children:
        return {label: _threshold(value, label) for label, value in node.fields(what).items()}
    if isinstance(node, Seq) and node.children:
        return dict.fromkeys(item.text("a label") for item in node.items(what))
    fix = f"Write `{ALL}`, or each label with its threshold, as in {{PERSON: 0.5, US_SSN: {ALL}}}."
    raise node.error(f"a setup must say which labels of `{model}` to keep", fix)


def _threshold(node: Node, label: str) -> float | None:
    """Null is refused: elsewhere in the file it drops a label, and here it could be taken for no threshold."""
    what = f"the threshold of `{label}`"
    if _is_all(node):
        return None
    text = node.text(what)
    try:
        threshold = float(text)
    except ValueError:
        threshold = math.nan
    if not math.isfinite(threshold):
        fix = f"Write a number such as 0.5, or `{ALL}` to keep every prediction. To drop the label, delete it."
        raise node.error(f"{what} is not a number", fix)
    return threshold


def _fitted_on(node: Node) -> FittedOn:
    fields = node.fields("`fitted_on`", (*_FITTED_KEYS, "labels"), required=_FITTED_KEYS)
    sample = tuple(fields["sample"].text("`sample`").split())
    labels = {}
    for model, own in fields["labels"].fields("`labels`").items() if "labels" in fields else ():
        labels[model] = tuple(label.text("a label") for label in own.items(f"the labels of `{model}`"))
    documents, seed = _whole_number(fields["documents"], "documents"), _whole_number(fields["seed"], "seed")
    return FittedOn(documents, seed, sample, labels)


def _whole_number(node: Node, key: str) -> int:
    text = node.text(f"`{key}`")
    if not text.isdecimal() or len(text) > 20:
        raise node.error(f"`{key}` of `fitted_on` is not a whole number", "Restore it, or tune the setup again.")
    return int(text)


def setups_as_value(setups: Sequence[Setup]) -> dict[str, Value]:
    return {setup.name: _as_value(setup) for setup in setups}


def _as_value(setup: Setup) -> dict[str, Value]:
    models: dict[str, Value] = {}
    for model, thresholds in setup.models.items():
        if thresholds is None:
            models[model] = ALL
        else:
            models[model] = {label: ALL if least is None else least for label, least in thresholds.items()}
    written: dict[str, Value] = {"models": models}
    if setup.repeats:
        written["repeats"] = True
    if setup.allow:
        written["allow"] = list(setup.allow)
    if fitted := setup.fitted_on:
        facts: dict[str, Value] = {
            "documents": fitted.documents,
            "seed": fitted.seed,
            "sample": " ".join(fitted.sample),
        }
        if fitted.labels:
            facts["labels"] = {model: list(labels) for model, labels in fitted.labels.items()}
        written["fitted_on"] = facts
    return written


KEYS = (
    "overrides",
    "gold_overrides",
    "model_overrides",
    "broaden",
    "split",
    "credit",
    "gold_types_only",
    "freeze_gold",
    "accepted",
    "automatic",
    "extend",
    SETUPS,
)
EMPTY_DECISIONS = """\
# Decisions: yours to edit. To add lines under a key, remove its empty brackets.

# Label to entity, or to null to suppress it, on both sides and for every model.
overrides: {}
# The same for the gold only, and for one model's predictions only. Both win over the above.
gold_overrides: {}
model_overrides: {}
# Branches to score as one entity.
broaden: []
# Entities whose children are scored apart.
split: []
# Predicted labels that count for every entity that their scheme means by them.
credit: []
# Whether to drop predicted types that the gold doesn't annotate.
gold_types_only: false
# Whether gold with other counts than the locked gold blocks.
freeze_gold: false
# Warnings that you can live with: a label, a reason and, optionally, a model.
accepted: []
# Which of these decisions were taken automatically, and why.
automatic: {}
# Files with your own entities, aliases and crosswalks.
extend: []
"""


def read_decisions(sections: Mapping[str, Node]) -> Decisions:
    def items(key: str) -> list[Node]:
        return sections[key].items(f"`{key}`") if key in sections else []

    def fields(key: str) -> Mapping[str, Node]:
        return sections[key].fields(f"`{key}`") if key in sections else {}

    def flag(key: str) -> bool:
        return key in sections and sections[key].flag(f"`{key}`")

    overrides: list[Override] = []
    for key, scope in (("overrides", BOTH), ("gold_overrides", GOLD)):
        if key in sections:
            overrides += _overrides(sections[key], scope)
    for model, node in fields("model_overrides").items():
        overrides += _overrides(node, Scope(model=model))

    return Decisions(
        overrides=tuple(overrides),
        broaden=tuple(item.text("a branch") for item in items("broaden")),
        split=tuple(item.text("an entity") for item in items("split")),
        credit=tuple(map(_credit, items("credit"))),
        gold_types_only=flag("gold_types_only"),
        freeze_gold=flag("freeze_gold"),
        accepted=tuple(map(_acceptance, items("accepted"))),
        automatic=tuple(Automatic(subject, node.text("a reason")) for subject, node in fields("automatic").items()),
        extend=tuple(item.text("a path") for item in items("extend")),
        setups=read_setups(sections.get(SETUPS)),
    )


def _overrides(node: Node, scope: Scope) -> Iterator[Override]:
    for key, value in node.entries(f"the overrides for {scope}"):
        if isinstance(node, Map) and node.flow and value.start == value.end:  # {A:B} is one key with no value
            raise key.error(f"`{key.value}` has no target", "Write `LABEL: ENTITY`, with a space after the colon.")
        target = None if value.is_null else read_target(value.text(f"the target of `{key.value}`"))
        yield Override(key.value, target, scope, key.line)


def _acceptance(node: Node) -> Acceptance:
    what = "an entry of `accepted`"
    if not isinstance(node, Map):
        raise node.error(f"{what} needs a label and a reason", "Write it as {label: URL, reason: why it is fine}.")
    fields = node.fields(what, ("label", "model", "reason"), required=("label", "reason"))
    reason = fields["reason"]
    if reason.is_null or not reason.text("a reason").strip():
        raise node.error(f"{what} has an empty reason", "Say why the issue is acceptable.")
    return Acceptance(fields["label"].text("a label"), reason.text("a reason"), _model(fields), node.line)


def _credit(node: Node) -> Credit:
    """A label, or a map of a label and a model."""
    if not isinstance(node, Map):
        return Credit(node.text("a label"))
    fields = node.fields("an entry of `credit`", ("label", "model"), required=("label",))
    return Credit(fields["label"].text("a label"), _model(fields))


def _model(fields: Mapping[str, Node]) -> str | None:
    node = fields.get("model")
    return None if node is None or node.is_null else node.text("a model")


def as_values(decisions: Decisions) -> dict[str, Value]:
    scopes: dict[Scope, dict[str, Value]] = {BOTH: {}, GOLD: {}}
    for override in decisions.overrides:
        scopes.setdefault(override.scope, {})[override.label] = override.target
    return {
        "overrides": scopes[BOTH],
        "gold_overrides": scopes[GOLD],
        "model_overrides": {scope.model: targets for scope, targets in scopes.items() if scope.model},
        "broaden": list(decisions.broaden),
        "split": list(decisions.split),
        "credit": [_about_label(entry) if entry.model else entry.label for entry in decisions.credit],
        "gold_types_only": decisions.gold_types_only,
        "freeze_gold": decisions.freeze_gold,
        "accepted": [_about_label(entry) | {"reason": entry.reason} for entry in decisions.accepted],
        "automatic": {entry.subject: entry.reason for entry in decisions.automatic},
        "extend": list(decisions.extend),
        SETUPS: setups_as_value(decisions.setups),
    }


def _about_label(entry: Acceptance | Credit) -> dict[str, Value]:
    if entry.model:
        return {"label": entry.label, "model": entry.model}
    return {"label": entry.label}
