"""The variants that give each person a name from one locale. The names are Faker's."""

from __future__ import annotations

import importlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import NamedTuple

import regex
from anyascii import anyascii
from faker import Generator
from faker.providers.person import Provider

from presidio_map._util.caller import option
from presidio_map.errors import InputError
from presidio_map.perturb.edits import Edit, Span, variant_data
from presidio_map.read.columns import texts

FIRST, LAST = "first_names", "last_names"
FEMALE, MALE, ANY = "female", "male", "any"

# An initial, and the `s` of a possessive, are no words of a name.
_WORD = regex.compile(r"(?<![\p{L}\p{M}])\p{L}[\p{L}\p{M}]*(?:['’-]\p{L}[\p{L}\p{M}]+)+|\p{L}[\p{L}\p{M}]+|\p{Han}")
_TRIES = 20  # at a name that the document doesn't have yet


@cache
def names_of(locale: str, role: str, gender: str = ANY, in_latin: bool = False) -> tuple[str, ...]:
    """Those of one word, sorted. Each locale keeps them under lists of its own, such as `unisex_last_names`."""
    try:
        if not regex.fullmatch(r"[a-z]{2,3}(_[A-Z]{2})?", locale):
            raise ModuleNotFoundError
        provider = importlib.import_module(f"faker.providers.person.{locale}").Provider(Generator())
    except ModuleNotFoundError:
        cause = f"{option('variant')} names the locale `{locale}`, for which Faker has no names"
        raise InputError(cause, "Use one such as yo_NG or pl_PL.") from None
    lists = {
        name: getattr(provider, name)
        for name in dir(provider)
        if role in name and getattr(provider, name) is not getattr(Provider, name, None) and not name.startswith("_")
    }
    of_gender = {name: own for name, own in lists.items() if {gender, "unisex"} & set(name.split("_"))}
    names = {name for own in (of_gender if gender != ANY and of_gender else lists).values() for name in own}
    if in_latin:
        names = {name if regex.match(r"\p{Latin}", name) else anyascii(name).capitalize() for name in names}
    return tuple(sorted(name for name in names if _WORD.fullmatch(name)))


def script_of(names: Iterable[str]) -> str | None:
    """The script that most of these names are in, among those that have locales."""
    written = " ".join(names)
    letters = {
        script: len(regex.findall(rf"\p{{{script}}}", written)) for script in variant_data()["locales"].fields("")
    }
    return max(letters, key=letters.__getitem__) if any(letters.values()) else None


def usual_locales(script: str | None) -> Sequence[str]:
    return texts(variant_data()["locales"].fields("").get(script or ""))


class _Word(NamedTuple):
    """A word of a name. Of all that is said of one word in a document, what is `surest` holds."""

    start: int
    end: int
    role: str
    gender: str
    sureness: int


@dataclass(frozen=True)
class Names:
    """A variant. A word gets one new word throughout its document, so `Ada Novak` and `Ms Novak` stay one person."""

    locale: str
    in_latin: bool

    def __post_init__(self) -> None:
        if not all(names_of(self.locale, role, ANY, self.in_latin) for role in (FIRST, LAST)):
            raise InputError(f"Faker lacks first names or surnames for {self.locale}", "Name another locale.")

    def __call__(self, text: str, spans: Sequence[Span], chance: Random) -> Iterator[Edit]:
        words = [word for span in spans if "names" in span.kinds for word in _words_in(text, span)]
        new_names: dict[str, str] = {}
        taken = {text[word.start : word.end].casefold() for word in words}
        for word in sorted(words, key=lambda word: (-word.sureness, word.gender == ANY)):
            old = text[word.start : word.end]
            if old.casefold() not in new_names:
                pool = names_of(self.locale, word.role, word.gender, self.in_latin)
                drawn = [*chance.choices(pool or names_of(self.locale, word.role, ANY, self.in_latin), k=_TRIES)]
                drawn.append(f"{drawn[0]}-{drawn[1]}")  # a short list may run out
                new_names[old.casefold()] = next((name for name in drawn if name.casefold() not in taken), drawn[-1])
                taken.add(new_names[old.casefold()].casefold())
            new = new_names[old.casefold()]
            yield Edit(word.start, word.end, new.upper() if old.isupper() else new.lower() if old.islower() else new)


def _words_in(text: str, span: Span) -> Iterator[_Word]:
    """In `Ada Novak` and in `Novak, Ada`, the surname is Novak. So it is alone after a title."""
    titles, particles = _titles(), _particles()
    found = list(_WORD.finditer(text, pos=span.start, endpos=span.end))
    before = regex.findall(r"(\p{L}+)\.?\s+$", text[max(span.start - 12, 0) : span.start])
    genders = [titles[word.casefold()] for word in (*before, *(word[0] for word in found)) if word.casefold() in titles]
    words = [word for word in found if word[0].casefold() not in titles and word[0] not in particles]
    has_initial = bool(regex.search(r"\b\p{Lu}\b\.? ", text[span.start : span.end]))
    is_reversed = len(words) > 1 and "," in text[words[0].end() : words[-1].start()]
    for place, word in enumerate(words):
        role, gender = _as_listed(word[0])
        sureness = 0
        if span.kinds & {FIRST, LAST}:
            role, sureness = FIRST if FIRST in span.kinds else LAST, 3
        elif is_reversed:
            role, sureness = LAST if "," in text[word.end() : words[-1].start()] else FIRST, 2
        elif len(words) > 1 and place in (0, len(words) - 1):
            role, sureness = LAST if place else FIRST, 2
        elif len(words) == 1 and (genders or has_initial):
            role, sureness = LAST, 1
        gender = next(
            (each for each in genders if each != ANY), _as_listed(words[0][0])[1] if len(words) > 1 else gender
        )
        yield _Word(*word.span(), role, gender, sureness)


def _as_listed(word: str) -> tuple[str, str]:
    """The role and the gender that the usual lists give a word. One that they lack is a first name."""
    female, male, surnames = _known_names()
    name = word.casefold()
    if name in surnames and name not in female and name not in male:
        return LAST, ANY
    return FIRST, ANY if (name in female) == (name in male) else FEMALE if name in female else MALE


@cache
def _known_names() -> list[set[str]]:
    locales = texts(variant_data()["known_names"])
    kinds = ((FIRST, FEMALE), (FIRST, MALE), (LAST, ANY))
    return [{name.casefold() for locale in locales for name in names_of(locale, *kind)} for kind in kinds]


@cache
def _titles() -> dict[str, str]:
    """Each with its gender."""
    return {title: gender for gender, own in variant_data()["titles"].fields("").items() for title in texts(own)}


@cache
def _particles() -> set[str]:
    return set(texts(variant_data()["particles"]))
