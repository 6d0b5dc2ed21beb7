"""The views of the `taxonomy` command, each as JSON facts and as text for a person."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass
from typing import Any

from rich.console import Console

from presidio_map.render.formats.console import columns, paragraph, printable, text
from presidio_map.taxonomy.model import Crosswalk, Entity, Taxonomy

_UNMAPPED = "unmapped"
_FIELD_WIDTH = 13


@dataclass(frozen=True)
class View(ABC):
    taxonomy: Taxonomy

    @abstractmethod
    def facts(self) -> dict[str, Any]: ...

    @abstractmethod
    def show(self, out: Console) -> None: ...

    def _crosswalks(self) -> list[Crosswalk]:
        return [self.taxonomy.crosswalk(name) for name in self.taxonomy.schemes]

    def _describe(self, entity: Entity) -> dict[str, Any]:
        return {
            "name": entity.name,
            "path": list(entity.path),
            "description": entity.description,
            "refinement": entity.refinement,
            "article9": entity.article9 or None,
            "hipaa": entity.hipaa or None,
            "covers": list(entity.covers),
            "aliases": list(self.taxonomy.aliases(entity.name)),
        }


class TreeView(View):
    def facts(self) -> dict[str, Any]:
        return {"entities": [self._describe(entity) for entity in self.taxonomy.entities.values()]}

    def show(self, out: Console) -> None:
        for entity in self.taxonomy.entities.values():
            marks = "*" * entity.refinement + "!" * bool(entity.article9)
            name = f"{'  ' * (entity.depth - 1)}{entity.name}{marks} "
            paragraph(out, text(entity.description, "dim"), bullet=f"{printable(name):28}")
        out.print()
        paragraph(out, text("* a refinement: only a label that says so maps to it"))
        paragraph(out, text("! a special category under GDPR Article 9"))


@dataclass(frozen=True)
class EntityView(View):
    entity: Entity

    def facts(self) -> dict[str, Any]:
        name = self.entity.name
        children = [other.name for other in self.taxonomy.entities.values() if other.path[:-1] == self.entity.path]
        labels = {each.name: [row.label for row in each.rows if row.entity == name] for each in self._crosswalks()}
        mapped = {scheme: native for scheme, native in labels.items() if native}
        return {**self._describe(self.entity), "children": children, "schemes": mapped}

    def show(self, out: Console) -> None:
        facts = self.facts()
        paragraph(out, text(" > ".join(self.entity.path), "bold"))
        paragraph(out, text(self.entity.description))
        out.print()
        _field(out, "refinement", "only a label that says so maps to it" if self.entity.refinement else "")
        _field(out, "Article 9", self.entity.article9)
        _field(out, "HIPAA", self.entity.hipaa)
        for key in ("covers", "children", "aliases"):
            _field(out, key, ", ".join(facts[key]))
        out.print("\nMapped to it by:" if facts["schemes"] else "\nNo scheme maps a label to it.")
        for scheme, labels in facts["schemes"].items():
            paragraph(out, text(", ".join(labels)), 2, f"{printable(scheme):15} ")


@dataclass(frozen=True)
class SchemeView(View):
    crosswalk: Crosswalk

    def facts(self) -> dict[str, Any]:
        crosswalk = self.crosswalk
        labels = [
            {"label": row.label, "entity": row.entity, "reason": row.reason or None, "covers": list(row.covers)}
            for row in crosswalk.rows
        ]
        about = {"title": crosswalk.title, "source": crosswalk.source, "complete": crosswalk.complete}
        return {"scheme": crosswalk.name, **about, "labels": labels}

    def show(self, out: Console) -> None:
        crosswalk, rows = self.crosswalk, []
        paragraph(out, text(f"{crosswalk.name}: {crosswalk.title}", "bold"))
        _field(out, "source", crosswalk.source)
        _field(out, "complete", crosswalk.complete)
        out.print()
        for row in crosswalk.rows:
            covers = [name for name in row.covers if name != row.entity]
            remark = f" (covers {', '.join(covers)})" if covers else "" if row.entity else f"{_UNMAPPED}: {row.reason}"
            rows.append([text(row.label), text(row.entity or "") + text(remark, "dim")])
        columns(out, ("label", "entity"), rows)


class CoverageView(View):
    def facts(self) -> dict[str, Any]:
        entities = self.taxonomy.entities
        branches = [entity.name for entity in entities.values() if entity.depth == 2]
        schemes = {}
        for crosswalk in self._crosswalks():
            counts = Counter(entities[row.entity].branch if row.entity else _UNMAPPED for row in crosswalk.rows)
            schemes[crosswalk.name] = {column: counts[column] for column in (*branches, _UNMAPPED)}
        return {"branches": branches, "schemes": schemes}

    def show(self, out: Console) -> None:
        """Columns are numbered and one space apart, since 18 branches must fit in 80 characters."""
        facts = self.facts()
        keys = {str(number): branch for number, branch in enumerate(facts["branches"], 1)} | {"-": _UNMAPPED}
        table = [["scheme", *keys]]
        table += [[name, *(str(n or ".") for n in counts.values())] for name, counts in facts["schemes"].items()]
        widths = [max(2, *map(len, column)) for column in zip(*table, strict=True)]
        for name, *cells in table:
            line = " ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
            out.print(text(line, "dim" if name is table[0][0] else ""), soft_wrap=True)
        out.print()
        paragraph(out, text(", ".join(f"{key}={branch}" for key, branch in keys.items()), "dim"))


class CheckView(View):
    """Reading a file checks it, so counting everything is the check."""

    def facts(self) -> dict[str, Any]:
        taxonomy, crosswalks = self.taxonomy, self._crosswalks()
        return {
            "entities": len(taxonomy.entities),
            "aliases": len(taxonomy.names) - len(taxonomy.entities),
            "schemes": len(crosswalks),
            "labels": sum(len(crosswalk.rows) for crosswalk in crosswalks),
            "words": len(taxonomy.lexicon().words),
        }

    def show(self, out: Console) -> None:
        counts = ", ".join(f"{count:,} {what}" for what, count in self.facts().items())
        paragraph(out, text(f"No clashes in taxonomy {self.taxonomy.version}: {counts}."))


def _field(out: Console, name: str, value: str) -> None:
    if value:
        paragraph(out, text(value), bullet=name.ljust(_FIELD_WIDTH))
