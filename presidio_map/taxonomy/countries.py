"""Reads words/countries.yaml: the countries' names and codes, and the abbreviations that depend on the country."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import pycountry

from presidio_map._util.yaml.nodes import Node
from presidio_map.taxonomy.claims import Names, target
from presidio_map.taxonomy.model import flatten, fold


@dataclass(frozen=True)
class Countries:
    """`names` and `codes` give the two-letter ISO code, or "" where the data has none.

    `abbreviations` has each one's meanings, likeliest first, with the ISO codes of the countries of each.
    """

    names: Mapping[str, str]
    codes: Mapping[str, str]
    abbreviations: Mapping[str, Mapping[str, list[str]]]

    def national_phrases(self) -> Iterator[tuple[str, str, str]]:
        """A country's name or code, an abbreviation, and what that means there: nigeria, nin, NATIONAL_ID."""
        spellings = defaultdict(list)
        for spelling, code in (*self.names.items(), *self.codes.items()):
            spellings[code].append(spelling)
        for abbreviation, meanings in self.abbreviations.items():
            for entity, codes in meanings.items():
                for code in codes:
                    yield from ((spelling, abbreviation, entity) for spelling in spellings[code])


def read_countries(file: Node, entity_names: Names) -> Countries:
    fields = file.fields("the countries", required=("names", "adjectives", "codes", "abbreviations"))
    names = _with_codes(fields["adjectives"]) | _with_codes(fields["names"])
    codes = _with_codes(fields["codes"])
    for country in pycountry.countries:
        facts = dict(country)
        code = facts["alpha_2"]
        codes[code.lower()] = code
        codes[facts["alpha_3"].lower()] = code
        for name in _iso_names(facts):
            names.setdefault(name, code)
    listed = fields["abbreviations"].fields("`abbreviations`")
    abbreviations = {abbreviation: _meanings(node, entity_names) for abbreviation, node in listed.items()}
    return Countries(names, codes, abbreviations)


def _meanings(node: Node, entity_names: Names) -> dict[str, list[str]]:
    entries = node.entries("an abbreviation")
    return {target(entity, entity_names): codes.text("the countries").upper().split() for entity, codes in entries}


def _with_codes(listed: Node) -> dict[str, str]:
    """Entries such as `holland=nl`. One with no `=` has no code."""
    entries = flatten(listed.text("a list of countries")).replace("_", "").split()
    parts = (entry.partition("=") for entry in entries)
    return {name: code.upper() for name, _, code in parts}


def _iso_names(facts: Mapping[str, str]) -> Iterator[str]:
    """Each of a country's names, folded: whole, without what follows a comma or bracket, and without `the`."""
    names = [facts[key] for key in ("name", "common_name", "official_name") if key in facts]
    short_names = [name.split(",")[0].split("(")[0] for name in names]
    for name in names + short_names:
        letters = "".join(filter(str.isalpha, fold(name)))
        yield letters
        yield letters.removeprefix("the")
