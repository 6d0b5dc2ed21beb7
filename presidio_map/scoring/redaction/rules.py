"""The exceptions in redaction: words that may stay readable, labels that need no hiding, and secrets."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import regex

from presidio_map._util.caller import option
from presidio_map._util.files import DATA
from presidio_map._util.yaml.nodes import Node, parse
from presidio_map.core.decisions.recorded import GOLD
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.tags import OUTSIDE
from presidio_map.errors import InputError
from presidio_map.scoring.settings import Method
from presidio_map.spans import LETTER

_FILE = "redaction.yaml"

# Where the gold's spans have this field, it says how surely each one identifies a person.
RISK_FIELD, DIRECT_RISK = "identifier_type", "DIRECT"


@dataclass(frozen=True)
class Forgiven:
    """A user's own words are forgiven anywhere. The built-in ones must stand in front of what they introduce.

    Attributes:
        anywhere: Lower-case words.
        before_words: Lower-case words that are forgiven if their span goes on with a letter.
        before_numbers: Lower-case words that are forgiven if their span goes on with a digit.
        never: Spellings that are not forgiven all the same.
    """

    anywhere: frozenset[str] = frozenset()
    before_words: frozenset[str] = frozenset()
    before_numbers: frozenset[str] = frozenset()
    never: frozenset[str] = frozenset()

    @property
    def words(self) -> frozenset[str]:
        return self.anywhere | self.before_words | self.before_numbers

    def applies_to(self, word: str, next_initial: str) -> bool:
        """`next_initial` is the first character of the next word, or empty if there is none."""
        if word in self.never:
            return False
        folded = word.casefold()
        if next_initial.isalpha() and folded in self.before_words:
            return True
        if next_initial.isdigit() and folded in self.before_numbers:
            return True
        return folded in self.anywhere


def forgiven_under(method: Method) -> Forgiven:
    """`Mr.` is taken for `mr`."""
    if method.forgive is None:
        return _built_in()
    return Forgiven(anywhere=frozenset(_bare(entry) for entry in method.forgive))


def forgiven_words(method: Method) -> tuple[str, ...]:
    """The list in force, sorted and in lower case."""
    return tuple(sorted(forgiven_under(method).words))


def _bare(entry: str) -> str:
    words: list[str] = regex.findall(f"{LETTER}+", entry.casefold())
    if len(words) != 1:
        cause = f"{option('forgive')} takes single words, and `{entry}` is not one"
        raise InputError(cause, "Give each word on its own, in letters and digits.")
    return words[0]


@cache
def redaction_data() -> dict[str, Node]:
    return parse((DATA / _FILE).read_text(encoding="utf-8"), _FILE).fields(_FILE)


def _built_in() -> Forgiven:
    lists = {}
    for key, words in redaction_data()["forgiven"].fields("`forgiven`").items():
        lists[key] = frozenset(item.text("a word") for item in words.items(f"`{key}`"))
    return Forgiven(**lists)


class ExcusedLabels(NamedTuple):
    """Raw gold labels, sorted.

    Attributes:
        ordinary: Those mapped to `O`. They are ordinary text, so masking them costs precision.
        left_out: Those mapped to null. They leave the evaluation, so masking them costs nothing.
    """

    ordinary: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()

    @property
    def labels(self) -> list[str]:
        return sorted([*self.ordinary, *self.left_out])


def excused_labels(mapping: LabelMapping, model: str) -> ExcusedLabels:
    """By a decision for the gold alone. One for both sides may have been meant for a model's label of that name."""
    targets = {}
    for label in sorted(mapping.model(model).gold):
        override = mapping.rules.override(label, GOLD)
        if override is not None and override.scope == GOLD:
            targets[label] = mapping.rules.target(override)
    ordinary = tuple(label for label, target in targets.items() if target == OUTSIDE)
    left_out = tuple(label for label, target in targets.items() if target is None)
    return ExcusedLabels(ordinary, left_out)


def secret_labels(mapping: LabelMapping, model: str) -> tuple[str, ...]:
    """The gold's labels for secrets, such as a password."""
    return _gold_labels_under(redaction_data()["secrets"], mapping, model)


def direct_labels(mapping: LabelMapping, model: str) -> tuple[str, ...]:
    return _gold_labels_under(redaction_data()["direct"], mapping, model)


def _gold_labels_under(entities: Node, mapping: LabelMapping, model: str) -> tuple[str, ...]:
    """Those that were identified as one of these entities or as one below it, or that a decision maps to one."""
    names = {item.text("an entity") for item in entities.items("a list of entities")}
    labels = []
    for label, placement in sorted(mapping.model(model).gold.items()):
        identified = mapping.taxonomy.entities.get(placement.pin.entity or "")
        if any(entity and names.intersection(entity.path) for entity in (identified, placement.entity)):
            labels.append(label)
    return tuple(labels)
