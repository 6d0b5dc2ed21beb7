"""The words that may stay readable in a hidden span, such as the title in "Mr Novak"."""

from __future__ import annotations

from functools import cache

import regex

from presidio_map._util.caller import option
from presidio_map._util.data import DATA
from presidio_map._util.yaml.nodes import parse
from presidio_map.errors import InputError
from presidio_map.scoring.settings import Method

_FILE = "redaction.yaml"
_WORD = r"[\p{L}\p{N}\p{M}]+"


def forgiven_words(method: Method) -> tuple[str, ...]:
    """The list in force, sorted and in lower case. `Mr.` is taken for `mr`."""
    written = _built_in() if method.forgive is None else method.forgive
    return tuple(sorted({_bare(entry) for entry in written}))


def _bare(entry: str) -> str:
    words: list[str] = regex.findall(_WORD, entry.casefold())
    if len(words) != 1:
        cause = f"{option('forgive')} takes single words, and `{entry}` is not one"
        raise InputError(cause, "Give each word on its own, in letters and digits.")
    return words[0]


@cache
def _built_in() -> tuple[str, ...]:
    text = (DATA / _FILE).read_text(encoding="utf-8")
    words = parse(text, _FILE).fields(_FILE)["forgiven"]
    return tuple(item.text("a word") for item in words.items("`forgiven`"))
