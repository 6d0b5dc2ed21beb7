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
    "B": Role.BEGIN,
    "I": Role.INSIDE,
    "M": Role.INSIDE,
    "E": Role.END,
    "L": Role.END,
    "S": Role.SINGLE,
    "U": Role.SINGLE,
    "W": Role.SINGLE,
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
        if self.behind:
            return f"{label}{self.joint}{self.letter}"
        return f"{self.letter}{self.joint}{label}"

    @property
    def _is_bio(self) -> bool:
        return self.letter.upper() in ("B", "I")

    @property
    def _style(self) -> tuple[str, bool]:
        """How the tag is attached. A column keeps to one style."""
        return self.joint, self.behind


def is_outside(cell: str) -> bool:
    return cell.strip().upper() in ("", OUTSIDE)


def readings(cell: str) -> list[Tagged]:
    """Each way in which one tag could come off. `B-O` has none, since that must not pass for "no entity"."""
    found = []
    for pattern in (_FRONT, _BEHIND):
        match = pattern.fullmatch(cell)
        if match and not is_outside(match["label"]):
            found.append(Tagged(match["label"].strip(), match["letter"], match["joint"], behind=pattern is _BEHIND))
    return found


def split_tags(
    cells: Collection[str], is_known: Callable[[str], bool], resolves: Callable[[str], bool]
) -> dict[str, Tagged]:
    """Read one column's distinct cells.

    `is_known` says whether a spelling is a label with no guessing, and `resolves` whether any tier places a label.
    """
    spellings = {cell.strip() for cell in cells if not is_outside(cell)}
    if _are_bare_tags(spellings):
        tagged = {spelling: Tagged(UNNAMED, spelling) for spelling in spellings}
    else:
        evidence = _TagEvidence(spellings, is_known, resolves)
        tagged = {spelling: evidence.read(spelling) for spelling in spellings}
    return {cell: tagged.get(cell.strip(), Tagged(OUTSIDE)) for cell in cells}


def _are_bare_tags(spellings: set[str]) -> bool:
    letters = {spelling.upper() for spelling in spellings}
    return letters <= _ROLES.keys() and not spellings.isdisjoint("BIbi")


class _TagEvidence:
    """What a column's spellings say about each other's tags."""

    def __init__(self, spellings: set[str], is_known: Callable[[str], bool], resolves: Callable[[str], bool]) -> None:
        self.is_known = is_known
        self.resolves = resolves
        self.readings = {spelling: readings(spelling) for spelling in spellings}
        self.has_plain_label = not all(self.readings.values())
        self.paired = self._paired()
        self.proven = self.paired | self._resolving()
        self.bio_styles = {reading._style for reading in self.proven if reading._is_bio}
        self.wider_styles = {reading._style for reading in self.proven if not reading._is_bio}

    def _paired(self) -> set[Tagged]:
        """The readings that share their label with another: B-X beside I-X is proof, L_NAME beside M_NAME is not."""
        families = defaultdict(list)
        for of_one_spelling in self.readings.values():
            for reading in of_one_spelling:
                families[reading.label, reading._style].append(reading)
        paired: set[Tagged] = set()
        for family in families.values():
            if len(family) > 1 and any(reading._is_bio for reading in family):
                paired.update(family)
        return paired

    def _resolving(self) -> set[Tagged]:
        """The readings that turn an unknown spelling into a label. E proves nothing: E-TICKET, E-WALLET."""
        resolving = set()
        for spelling, its_readings in self.readings.items():
            if not self.paired.isdisjoint(its_readings) or self.is_known(spelling):
                continue
            for reading in its_readings:
                if reading.letter.upper() != "E" and self.resolves(reading.label):
                    resolving.add(reading)
        return resolving

    def read(self, spelling: str) -> Tagged:
        for reading in sorted(self.readings[spelling], key=self._doubt):
            if self._is_tag(spelling, reading):
                return reading
        return Tagged(spelling)

    def _doubt(self, reading: Tagged) -> tuple[bool, bool]:
        return reading not in self.paired, reading._style not in self.bio_styles

    def _is_tag(self, spelling: str, reading: Tagged) -> bool:
        if reading in self.paired:
            return True
        if reading._is_bio:
            return self._is_bio_tag(spelling, reading)
        return self._is_wider_tag(spelling, reading)

    def _is_bio_tag(self, spelling: str, reading: Tagged) -> bool:
        is_in_style = reading._style in self.bio_styles
        if self.is_known(spelling):  # B-DATE is a date, but B_DATE among plain labels is a birth date
            return (is_in_style or reading.joint == "-") and self.resolves(reading.label)
        if reading.joint == "_" and reading.behind and self.has_plain_label:  # likely part of a name: HEPATITIS_B
            return any(other._style == reading._style for other in self.paired)
        if is_in_style or reading in self.proven:
            return True
        return not self.has_plain_label and not reading.behind

    def _is_wider_tag(self, spelling: str, reading: Tagged) -> bool:
        """For the letters beyond B and I, which are more often a label's own."""
        is_in_style = reading._style in self.wider_styles
        if self.is_known(spelling):  # an end tag needs a beginning, so only a single can stand alone
            return reading.role is Role.SINGLE and is_in_style
        if reading.joint == "_" and self.has_plain_label and reading._style not in self.bio_styles:
            return False
        is_only_spelling = len(self.readings) == 1
        return is_in_style or (is_only_spelling and self.resolves(reading.label))
