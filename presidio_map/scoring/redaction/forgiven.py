"""The words that may stay readable in a hidden span, such as the title in "Mr Novak"."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

import regex

from presidio_map._util.caller import option
from presidio_map._util.data import DATA
from presidio_map._util.yaml.nodes import Node, parse
from presidio_map.errors import InputError
from presidio_map.scoring.settings import Method
from presidio_map.spans import LETTER

_FILE = "redaction.yaml"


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
