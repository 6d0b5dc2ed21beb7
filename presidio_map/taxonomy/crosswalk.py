"""Reads one scheme's crosswalk."""

from collections.abc import Mapping
from dataclasses import replace

from presidio_map._util.yaml.nodes import Node, Scalar
from presidio_map.taxonomy.hierarchy import Crosswalk, Meaning, fold
from presidio_map.taxonomy.tree import LabelTable, Names, target, targets

# The keys that mean nothing in a file with no `scheme`.
SECTIONS = ("labels", "unmapped", "also", "detect_with", "distinctive", "common", "countries", "narrower", "prefer")
KEYS = ("scheme", "title", "source", "complete", "covers", *SECTIONS)


def read_crosswalk(fields: Mapping[str, Node], names: Names) -> Crosswalk:
    return _CrosswalkReader(fields, names).read()


class _CrosswalkReader:
    def __init__(self, fields: Mapping[str, Node], names: Names) -> None:
        self.fields = fields
        self.names = names
        self.claims = LabelTable()

    def read(self) -> Crosswalk:
        rows = self._rows()  # first, since the other sections refer to these labels
        name = self._text("scheme")
        return Crosswalk(
            name=name,
            title=self._text("title") or name,
            source=self._text("source"),
            complete=self._text("complete"),
            rows=rows,
            detect_with=self._detect_with(),
            distinctive=frozenset(self._listed("distinctive")),
            common=frozenset(self._listed("common")),
            countries=self._countries(),
            narrower=self._narrower(),
            prefer=self._listed("prefer"),
        )

    def _rows(self) -> tuple[Meaning, ...]:
        spellings = []
        for label, entity in self._entries("labels"):
            if entity.is_null:
                fix = "Name one, or list it under `unmapped` with a reason."
                raise label.error(f"`{label.value}` has no entity", fix)
            meaning = self.names[fold(target(entity, self.names))]
            self.claims.add(replace(meaning, label=label.value), label)
            spellings.append(label.value)
        for label, reason in self._entries("unmapped"):
            if reason.is_null:
                raise label.error(f"`{label.value}` is unmapped with no reason", "Say why, after the colon.")
            self.claims.add(Meaning(label.value, None, reason.text("a reason")), label)
            spellings.append(label.value)
        if "covers" in self.fields:
            self.claims.add_covers(self.fields["covers"], self.names)
        if "also" in self.fields:
            self.claims.add_also(self.fields["also"], self.names)
        return tuple(replace(self.claims.meanings[fold(spelling)], label=spelling) for spelling in spellings)

    def _detect_with(self) -> dict[str, frozenset[str]]:
        guards = {}
        for label, others in self._entries("detect_with"):
            guards[self._native(label, "detect_with")] = frozenset(self._natives(others, "detect_with"))
        return guards

    def _countries(self) -> dict[str, str]:
        countries = {}
        for code, labels in self._entries("countries"):
            for label in self._natives(labels, "countries"):
                countries[label] = code.value.upper()
        return countries

    def _narrower(self) -> dict[str, tuple[str, ...]]:
        narrower = {}
        for label, held in self._entries("narrower"):
            narrower[self._native(label, "narrower")] = targets(held, "`narrower`", self.names)
        return narrower

    def _text(self, key: str) -> str:
        return self.fields[key].text(f"`{key}`") if key in self.fields else ""

    def _entries(self, key: str) -> list[tuple[Scalar, Node]]:
        return self.fields[key].entries(f"`{key}`") if key in self.fields else []

    def _listed(self, key: str) -> tuple[str, ...]:
        return self._natives(self.fields[key], key) if key in self.fields else ()

    def _natives(self, listed: Node, key: str) -> tuple[str, ...]:
        return tuple(self._native(item, key) for item in listed.items(f"`{key}`"))

    def _native(self, node: Node, key: str) -> str:
        """One of the scheme's own labels, folded."""
        label = node.text("a label")
        if fold(label) not in self.claims.meanings:
            raise node.error(f"`{key}` names `{label}`, which the scheme lacks", "List it under `labels` first.")
        return fold(label)
