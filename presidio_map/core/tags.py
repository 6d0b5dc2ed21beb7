"""Position tags: `B-PERSON` and `PERSON-I` are both the label `PERSON`."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import StrEnum

OUTSIDE = "O"
UNNAMED = "PII"  # the label of a column that holds nothing but tags


class Role(StrEnum):
    BEGIN = "B"
    INSIDE = "I"
    END = "E"
    SINGLE = "S"


# BIO, IOB1, IOE, BIOES, BILOU, BMES and BMEWO between them.
_ROLES = {
    letter: role
    for role, letters in ((Role.BEGIN, "B"), (Role.INSIDE, "IM"), (Role.END, "EL"), (Role.SINGLE, "SUW"))
    for letter in letters
}
LETTERS = "".join(_ROLES)
_FRONT = re.compile(rf"(?P<letter>[{LETTERS}])(?P<joint>[-_])(?P<label>.+)", re.IGNORECASE | re.DOTALL | re.ASCII)
_BEHIND = re.compile(rf"(?P<label>.+)(?P<joint>[-_])(?P<letter>[{LETTERS}])", re.IGNORECASE | re.DOTALL | re.ASCII)


@dataclass(frozen=True)
class Tagged:
    """A cell of a label column. With no tag, `letter` is empty; with no entity, `label` is `O`."""

    label: str
    letter: str = ""
    joint: str = "-"
    behind: bool = False

    @property
    def role(self) -> Role | None:
        return _ROLES.get(self.letter.upper())

    def spell(self, label: str) -> str:
        """Another label under this cell's tag."""
        if not self.letter or label == OUTSIDE:
            return label
        return f"{label}{self.joint}{self.letter}" if self.behind else f"{self.letter}{self.joint}{label}"

    @property
    def _is_bio(self) -> bool:
        return self.letter.upper() in ("B", "I")

    @property
    def _style(self) -> tuple[str, bool]:
        return self.joint, self.behind


def is_outside(cell: str) -> bool:
    return cell.strip().upper() in ("", OUTSIDE)


def readings(cell: str) -> list[Tagged]:
    """Each way in which one tag could come off. `B-O` has none: it must not pass for "no entity"."""
    matches = ((_FRONT.fullmatch(cell), False), (_BEHIND.fullmatch(cell), True))
    return [
        Tagged(match["label"].strip(), match["letter"], match["joint"], behind)
        for match, behind in matches
        if match and not is_outside(match["label"])
    ]


def split_tags(
    cells: Collection[str], is_known: Callable[[str], bool], resolves: Callable[[str], bool]
) -> dict[str, Tagged]:
    """Read one column's distinct cells.

    `is_known` says whether a spelling is a label with no guessing, and `resolves` whether any tier places it.
    """
    labels = {cell.strip() for cell in cells if not is_outside(cell)}
    if {label.upper() for label in labels} <= _ROLES.keys() and labels & {"B", "I", "b", "i"}:
        read = {label: Tagged(UNNAMED, label) for label in labels}
    else:
        read = _Column(labels, is_known, resolves).read()
    return {cell: read.get(cell.strip(), Tagged(OUTSIDE)) for cell in cells}


class _Column:
    """What a column's labels say about each other's tags."""

    def __init__(self, labels: set[str], is_known: Callable[[str], bool], resolves: Callable[[str], bool]) -> None:
        self.is_known, self.resolves = is_known, resolves
        self.options = {label: readings(label) for label in labels}
        self.has_plain = not all(self.options.values())
        families = defaultdict(list)
        for options in self.options.values():
            for option in options:
                families[option.label, option._style].append(option)
        # B-X beside I-X is proof; L_NAME beside M_NAME is not.
        self.paired = {
            o for family in families.values() if len(family) > 1 and any(o._is_bio for o in family) for o in family
        }
        self.proven = self.paired | {
            option
            for label, options in self.options.items()
            if self.paired.isdisjoint(options) and not is_known(label)
            for option in options
            if option.letter.upper() != "E" and resolves(option.label)
        }
        self.styles = {option._style for option in self.proven if option._is_bio}
        self.wider_styles = {option._style for option in self.proven if not option._is_bio}

    def read(self) -> dict[str, Tagged]:
        return {label: self._read(label, options) for label, options in self.options.items()}

    def _read(self, label: str, options: list[Tagged]) -> Tagged:
        options = sorted(options, key=lambda option: (option not in self.paired, option._style not in self.styles))
        return next((option for option in options if self._is_tag(label, option)), Tagged(label))

    def _is_tag(self, label: str, option: Tagged) -> bool:
        if option in self.paired:
            return True
        in_style = option._style in self.styles
        if option._is_bio:
            if self.is_known(label):  # B-DATE is a date, but B_DATE among plain labels is a birth date
                return (in_style or option.joint == "-") and self.resolves(option.label)
            # An underscore among plain labels is part of a name: HEPATITIS_B.
            if option.joint == "_" and option.behind and self.has_plain:
                return any(other._style == option._style for other in self.paired)
            return in_style or option in self.proven or not (self.has_plain or option.behind)
        if self.is_known(label):  # an end tag needs a beginning, so only a single can stand alone
            return option.role is Role.SINGLE and option._style in self.wider_styles
        if option.joint == "_" and self.has_plain and not in_style:
            return False
        return option._style in self.wider_styles or (len(self.options) == 1 and self.resolves(option.label))
