"""Gates, as a user writes them: a floor, a ceiling, or the most that a model may be worse than a baseline."""

from __future__ import annotations

import math
import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum

from presidio_map._util.caller import option
from presidio_map._util.options import Texts
from presidio_map._util.phrases import listed
from presidio_map.errors import InputError
from presidio_map.scoring.figure_table import BOUND_OF, FIGURES, Better, Figure, FigureGroup, figures_of
from presidio_map.scoring.sums import ALL, LABEL, Part
from presidio_map.taxonomy.hierarchy import Taxonomy, flatten, fold

# Only beside a letter, and inside the value: `1.5` is not `15`, and `A-` is not `A`.
_DELIMITERS = re.compile(r"(?<=[^\W\d_])[\s_.-]+(?=[^\W_])|(?<=\d)[\s_.-]+(?=[^\W\d_])")
_OF_PARTS = (FigureGroup.MATCHES, FigureGroup.EXPOSURE)
_OF_SLICES = (*_OF_PARTS, FigureGroup.CHARACTERS)
_OF_TYPED_LABELS = ("tp", "fn", "recall")


class Bound(StrEnum):
    """The kinds of gate. Each value is what the JSON has under `option`."""

    FLOOR = "--fail-under"
    CEILING = "--fail-over"
    DROP = "--max-drop"

    @property
    def option(self) -> str:
        """As the caller would type it."""
        return option(self.value.removeprefix("--").replace("-", "_"))


_EXAMPLES = {Bound.FLOOR: "recall=0.9", Bound.CEILING: "fn=10", Bound.DROP: "recall=0.01"}


@dataclass(frozen=True)
class Gate:
    """A bound on a figure of the whole model, or of one `part`.

    With a `field`, the part is one of that field's values. With none, it is an entity for a figure that depends on the
    mapping, and a raw gold label for a figure of redaction. `spellings` are the parts of the scores that it adds up,
    once `on_parts` has found them.
    """

    kind: Bound
    figure: Figure
    bound: float
    part: str | None = None
    field: str | None = None
    spellings: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        if self.part is None:
            return self.figure.name
        if self.field is None:
            return f"{self.part}.{self.figure.name}"
        return f"{self.field}:{self.part}.{self.figure.name}"

    @property
    def parts(self) -> list[Part]:
        """What it adds up in a table of the sums of redaction."""
        return [ALL] if self.part is None else [(self.field or LABEL, spelling) for spelling in self.spellings]

    @property
    def entity(self) -> str | None:
        """The entity that it names, if it names one."""
        return self.part if self.field is None and self.figure.group is FigureGroup.MATCHES else None


def spelling_key(name: str, field: str | None = None) -> str:
    """What all the spellings of a label, or of a value of `field`, share: `No mask` and `NO_MASK` have one key."""
    if field in (None, LABEL):
        return fold(name)
    return _DELIMITERS.sub("", flatten(name).strip())


def on_parts(gate: Gate, names: Collection[str], taxonomy: Taxonomy, asked_by: str) -> list[Gate]:
    """The gate on all its spellings among `names`, which are the gold's labels or the values of its field.

    Where the gold also uses an alias of the label, as `PER` is of `PERSON`, a second gate holds them all together.
    It doesn't replace the first, since an alias may be wider or narrower, and its hits could cover for the label.
    """
    assert gate.part is not None
    is_label = gate.field in (None, LABEL)
    key = spelling_key(gate.part, gate.field)
    spellings = tuple(name for name in names if spelling_key(name, gate.field) == key)
    if not spellings:
        what = "a label of the gold that is scored" if is_label else f"a value of `{gate.field}`"
        cause = f"{asked_by} names `{gate.part}`, which is not {what}"
        raise InputError(cause, f"Those are: {listed(names, most=30) or 'none'}.")
    gates = [replace(gate, part=gate.part if gate.part in spellings else spellings[0], spellings=spellings)]
    entity = taxonomy.find(gate.part) if is_label else None
    aliases = tuple(name for name in names if entity and taxonomy.find(name) == entity)
    if len(aliases) > len(spellings):
        gates.append(replace(gate, part="+".join(aliases), spellings=aliases))
    return gates


def scored_entity(name: str, entities: Collection[str], taxonomy: Taxonomy, asked_by: str) -> str:
    """The one of `entities` that a user means by a name or an alias. `asked_by` is the option, for the message."""
    if name in entities:
        return name
    entity = taxonomy.find(name)
    if entity and entity.name in entities:
        return entity.name
    holders = [step for step in entity.path if step in entities] if entity else []
    listing = ", ".join(entities) or "none"
    fix = f"It is scored as part of {holders[0]}." if holders else f"Those are: {listing}."
    raise InputError(f"{asked_by} names `{name}`, which is not an entity that is scored", fix)


def read_gates(floors: Texts, drops: Texts, ceilings: Texts = ()) -> list[Gate]:
    given = {Bound.FLOOR: floors, Bound.CEILING: ceilings, Bound.DROP: drops}
    return [_read_gate(kind, text) for kind, bounds in given.items() for text in bounds]


def _read_gate(kind: Bound, text: str) -> Gate:
    """The text is FIGURE=N, PART.FIGURE=N or FIELD:VALUE.FIGURE=N."""
    name, _, number = text.rpartition("=")
    subject, dot, figure_name = name.strip().rpartition(".")
    try:
        bound = float(number)
    except ValueError:
        bound = math.nan
    if not figure_name or (dot and not subject) or not math.isfinite(bound):
        fix = (
            f"Write FIGURE=NUMBER, ENTITY.FIGURE=NUMBER or FIELD:VALUE.FIGURE=NUMBER, such as {_EXAMPLES[kind]}, "
            "and repeat the option for more."
        )
        raise InputError(f"{kind.option} can't be `{text}`", fix)

    field, colon, value = subject.partition(":")
    figure = _find_figure(kind, figure_name.lower(), subject, field if colon else None)
    _check_direction(kind, figure)
    if bound < 0 or (figure.is_share and bound > 1):
        fix = "Use a share from 0 to 1, such as 0.9." if figure.is_share else "Use a number of 0 or more."
        raise InputError(f"{kind.option} can't bound {figure.name} by {number.strip()}", fix)
    if colon:
        return Gate(kind, figure, bound, part=value, field=field)
    return Gate(kind, figure, bound, part=subject or None)


def _find_figure(kind: Bound, name: str, subject: str, field: str | None) -> Figure:
    if not subject:
        owner, known = "a model", list(FIGURES)
    elif field == LABEL:
        owner = "a label"
        known = [*_OF_TYPED_LABELS, *(figure.name for figure in figures_of(FigureGroup.EXPOSURE))]
    else:
        owner = "an entity or a label" if field is None else "a slice"
        known = [figure.name for figure in figures_of(*(_OF_PARTS if field is None else _OF_SLICES))]
    if subject:
        known += [figure.name for figure in BOUND_OF.values()]
    if name not in known:
        cause = f"{kind.option} names `{name}`, which is not a figure of {owner}"
        raise InputError(cause, f"Use one of: {', '.join(known)}.")
    return FIGURES[name]


def _check_direction(kind: Bound, figure: Figure) -> None:
    """Such a gate would fail a model for getting better, and pass the worst."""
    if kind is Bound.FLOOR and figure.better is Better.LESS:
        cause = f"{kind.option} sets a floor, and for {figure.name} less is better"
        raise InputError(cause, f"Set a ceiling with {Bound.CEILING.option}.")
    if kind is Bound.CEILING and figure.better is Better.MORE:
        cause = f"{kind.option} sets a ceiling, and for {figure.name} more is better"
        raise InputError(cause, f"Set a floor with {Bound.FLOOR.option}.")
