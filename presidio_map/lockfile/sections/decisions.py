"""The part of the lockfile that people edit."""

from collections.abc import Iterator, Mapping

from presidio_map._util.yaml.nodes import Map, Node
from presidio_map._util.yaml.write import Value
from presidio_map.core.decisions.change import read_target
from presidio_map.core.decisions.model import BOTH, GOLD, Acceptance, Decisions, Override, Scope

KEYS = ("overrides", "gold_overrides", "model_overrides", "broaden", "gold_types_only", "accepted", "extend")


def read_decisions(sections: Mapping[str, Node]) -> Decisions:
    def items(key: str) -> list[Node]:
        return sections[key].items(f"`{key}`") if key in sections else []

    scopes = [
        (sections[key], scope) for key, scope in (("overrides", BOTH), ("gold_overrides", GOLD)) if key in sections
    ]
    if "model_overrides" in sections:
        models = sections["model_overrides"].fields("`model_overrides`")
        scopes += [(node, Scope(model=name)) for name, node in models.items()]
    return Decisions(
        overrides=tuple(override for node, scope in scopes for override in _overrides(node, scope)),
        broaden=tuple(item.text("a branch") for item in items("broaden")),
        gold_types_only="gold_types_only" in sections and sections["gold_types_only"].flag("`gold_types_only`"),
        accepted=tuple(map(_acceptance, items("accepted"))),
        extend=tuple(item.text("a path") for item in items("extend")),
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
    reason, model = fields["reason"], fields.get("model")
    if reason.is_null or not reason.text("a reason").strip():
        raise node.error(f"{what} has an empty reason", "Say why the issue is acceptable.")
    name = None if model is None or model.is_null else model.text("a model")
    return Acceptance(fields["label"].text("a label"), reason.text("a reason"), name, node.line)


def as_values(decisions: Decisions) -> dict[str, Value]:
    scopes: dict[Scope, dict[str, Value]] = {BOTH: {}, GOLD: {}}
    for override in decisions.overrides:
        scopes.setdefault(override.scope, {})[override.label] = override.target
    accepted: list[Value] = [
        {"label": entry.label, **({"model": entry.model} if entry.model else {}), "reason": entry.reason}
        for entry in decisions.accepted
    ]
    return {
        "overrides": scopes[BOTH],
        "gold_overrides": scopes[GOLD],
        "model_overrides": {scope.model: targets for scope, targets in scopes.items() if scope.model},
        "broaden": list(decisions.broaden),
        "gold_types_only": decisions.gold_types_only,
        "accepted": accepted,
        "extend": list(decisions.extend),
    }
