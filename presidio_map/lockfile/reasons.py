"""Who took each decision, and why, as far as the lockfile tells."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum, auto

from presidio_map._util.yaml.nodes import Map, Node
from presidio_map._util.yaml.splice import comments
from presidio_map.core.decisions.recorded import BOTH, GOLD_TYPES_ONLY, Scope
from presidio_map.core.diff import Decision, list_decisions
from presidio_map.core.mapping import LabelMapping
from presidio_map.lockfile.document import TEMPLATE, LockfileText
from presidio_map.taxonomy.hierarchy import Taxonomy

_CAN_BE_AUTOMATIC = ("broaden", GOLD_TYPES_ONLY)
_LISTS = ("broaden", "split", "credit", "extend")
_TEMPLATE_LINES = frozenset(TEMPLATE.splitlines())

# `- value` or `key: value`, and perhaps a comment of its own.
_YAML_LINE = re.compile(r"(?:- +|[^#]*?:(?: +|$))(?P<value>.*?)\s*(?:(?<=\s)#.*)?")
# One word or path, a quoted string, or a list or a map in brackets.
_YAML_VALUE = re.compile(r"""[\w./~-]+(?<!\.)|'.*'|".*"|\[.*\]|\{.*\}""")


class Author(Enum):
    PERSON = auto()
    AUTOMATIC = auto()
    UNKNOWN = auto()  # the lockfile is from before automatic decisions were recorded


@dataclass(frozen=True)
class ExplainedDecision:
    """`reason` is empty if none was given."""

    decision: Decision
    author: Author
    reason: str


def explained_decisions(mapping: LabelMapping, document: LockfileText) -> list[ExplainedDecision]:
    """An automatic decision and an acceptance hold their reasons. Any other has the comment on or above its line."""
    by_line = _comments_by_line(document, mapping.taxonomy)
    lines = _lines(mapping, document)
    records_authors = "automatic" in document.sections
    explained = []
    for decision in list_decisions(mapping).values():
        if decision.automatic_reason is not None:
            explained.append(ExplainedDecision(decision, Author.AUTOMATIC, decision.automatic_reason))
            continue
        reason = decision.value if decision.kind == "accepted" else _comment_on(decision, lines, by_line)
        may_be_automatic = decision.kind in _CAN_BE_AUTOMATIC and not records_authors and not reason
        author = Author.UNKNOWN if may_be_automatic else Author.PERSON
        explained.append(ExplainedDecision(decision, author, reason or ""))
    return explained


_Lines = dict[tuple[str, str, Scope], int | None]  # by a decision's kind, subject and scope


def _comment_on(decision: Decision, lines: _Lines, by_line: dict[int | None, str]) -> str | None:
    """An item of a list that has no comment of its own shares the list's."""
    own_key = (decision.kind, decision.subject, decision.scope)
    if own_key not in lines:
        return None
    own = by_line.get(lines[own_key])
    if own or decision.kind not in _LISTS:
        return own
    return by_line.get(lines[decision.kind, "", BOTH])


def _lines(mapping: LabelMapping, document: LockfileText) -> _Lines:
    """A decision that was taken or changed in memory has no line."""
    lines: _Lines = {}
    for override in document.decisions.overrides:
        if override in mapping.decisions.overrides:
            lines["overrides", override.label, override.scope] = override.line
    for key, node in document.root.entries("the lockfile"):
        kind = key.value
        lines[kind, "", BOTH] = key.line
        if kind in _LISTS:
            for item in node.items(kind):
                subject, scope = _subject(kind, item, mapping.taxonomy)
                lines[kind, subject, scope] = item.line
    return lines


def _subject(kind: str, item: Node, taxonomy: Taxonomy) -> tuple[str, Scope]:
    """What an item of a list is about, spelled as in `list_decisions`."""
    if isinstance(item, Map):
        fields = item.fields(kind)
        has_model = "model" in fields and not fields["model"].is_null
        model = fields["model"].text("a model") if has_model else None
        return fields["label"].text("a label"), Scope(model=model)
    written = item.text(kind)
    entity = taxonomy.find(written) if kind in ("broaden", "split") else None
    return entity.name if entity else written, BOTH


def _comments_by_line(document: LockfileText, taxonomy: Taxonomy) -> dict[int | None, str]:
    """The comment at the end of each line, or else those just above it.

    The template's comments are no reasons. Nor is a line that was commented out, or what was said above that line.
    """
    text = document.text
    by_line: dict[int | None, str] = {}
    line, counted_to = 1, 0
    for offset, comment in comments(text, [document.root], 0, len(text)):
        line += text.count("\n", counted_to, offset)
        counted_to = offset
        words = comment.lstrip("# ").strip()
        line_start = text.rfind("\n", 0, offset) + 1
        if text[line_start:offset].strip():
            by_line[line] = words
            continue
        above = by_line.pop(line, "")
        if comment.strip() not in _TEMPLATE_LINES and not _is_commented_out(words, taxonomy):
            by_line[line + 1] = f"{above} {words}".strip()
    return by_line


def _is_commented_out(words: str, taxonomy: Taxonomy) -> bool:
    """`NICK: ALIAS` and `- LOCATION` are. `Note: these are streets` is prose."""
    entry = _YAML_LINE.fullmatch(words)
    if entry is None:
        return False
    value = entry["value"]
    if not value:
        key, _, _ = words.partition(":")
        return " " not in key  # or it is a sentence that ends in a colon
    return bool(_YAML_VALUE.fullmatch(value)) or taxonomy.find(value) is not None
