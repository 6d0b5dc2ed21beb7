"""The lockfile's `setups`, which people edit and `tune` writes.

setups:
  strict:
    models:
      presidio:
        PERSON: 0.85
        US_SSN: all
      spacy: all
"""

import math
from collections.abc import Sequence
from typing import Any

from presidio_map._util.yaml.nodes import Map, Node, Scalar, Seq
from presidio_map._util.yaml.write import Value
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
        "fitted_on": {
            "description": "Written by tune, to recognise the documents that the setup was fitted on.",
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
    fields = node.fields(what, ("models", "fitted_on"), required=("models",))
    members = fields["models"].fields(f"`models` of {what}")
    if not members:
        raise fields["models"].error(f"{what} has no model", f"Add one, as in `presidio: {ALL}`.")
    models = {model: _thresholds(labels, model) for model, labels in members.items()}
    fitted_on = _fitted_on(fields["fitted_on"]) if "fitted_on" in fields else None
    return Setup(name, models, fitted_on, line)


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
    fields = node.fields("`fitted_on`", _FITTED_KEYS, required=_FITTED_KEYS)
    sample = tuple(fields["sample"].text("`sample`").split())
    return FittedOn(_whole_number(fields["documents"], "documents"), _whole_number(fields["seed"], "seed"), sample)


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
    fitted_on = setup.fitted_on
    if fitted_on is None:
        return {"models": models}
    written: dict[str, Value] = {
        "documents": fitted_on.documents,
        "seed": fitted_on.seed,
        "sample": " ".join(fitted_on.sample),
    }
    return {"models": models, "fitted_on": written}
