"""The part of the lockfile that people edit."""

from collections.abc import Iterator, Mapping

from presidio_map._util.yaml.nodes import Map, Node
from presidio_map._util.yaml.write import Value
from presidio_map.core.decisions.change import read_target
from presidio_map.core.decisions.model import BOTH, GOLD, Acceptance, Automatic, Credit, Decisions, Override, Scope
from presidio_map.lockfile.sections.setups import SETUPS, read_setups, setups_as_value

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
