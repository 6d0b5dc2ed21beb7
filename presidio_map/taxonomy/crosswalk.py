"""Reads one scheme's crosswalk."""

from collections.abc import Mapping
from dataclasses import replace

from presidio_map._util.yaml.nodes import Node
from presidio_map.taxonomy.claims import Claims, target
from presidio_map.taxonomy.model import Crosswalk, Meaning, fold

KEYS = ("scheme", "title", "source", "complete", "labels", "unmapped", "covers", "detect_with")


def read_crosswalk(fields: Mapping[str, Node], names: Mapping[str, Meaning]) -> Crosswalk:
    claims, rows = Claims(), []
    for label, entity in fields["labels"].entries("`labels`") if "labels" in fields else ():
        if entity.is_null:
            raise label.error(f"`{label.value}` has no entity", "Name one, or list it under `unmapped` with a reason.")
        rows.append(replace(names[fold(target(entity, names))], label=label.value))
        claims.add(rows[-1], label)
    for label, reason in fields["unmapped"].entries("`unmapped`") if "unmapped" in fields else ():
        if reason.is_null:
            raise label.error(f"`{label.value}` is unmapped with no reason", "Say why, after the colon.")
        rows.append(Meaning(label.value, None, reason.text("a reason")))
        claims.add(rows[-1], label)
    if "covers" in fields:
        claims.add_covers(fields["covers"], names)
    name, title, source, complete = (fields[key].text(f"`{key}`") if key in fields else "" for key in KEYS[:4])
    spelled = (replace(claims.meanings[fold(row.label)], label=row.label) for row in rows)
    detect_with = {
        _native(label, claims): frozenset(_native(other, claims) for other in others.items("`detect_with`"))
        for label, others in (fields["detect_with"].entries("`detect_with`") if "detect_with" in fields else ())
    }
    return Crosswalk(name, title or name, source, complete, tuple(spelled), detect_with)


def _native(node: Node, claims: Claims) -> str:
    label = node.text("a label")
    if fold(label) not in claims.meanings:
        raise node.error(f"`detect_with` names `{label}`, which the scheme lacks", "List it under `labels` first.")
    return fold(label)
