"""What columns are called, and which names may mean which part. `roles.py` chooses among them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache

from presidio_map._util.files import DATA
from presidio_map._util.yaml import nodes as yaml_nodes
from presidio_map.errors import InputError
from presidio_map.read.limits import MAX_COLUMNS
from presidio_map.read.options import ReadOptions
from presidio_map.read.stream import Stream

# Each part that a column can play, and what it then holds.
ROLES = {
    "annotation": "the gold labels",
    "prediction": "the predictions",
    "sentence": "the sentence",
    "token": "the tokens",
    "score": "the scores",
    "count": "the counts",
}
COUNT_COLUMNS = ("count", "counts")  # names that mean a count even beside tokens
NO_SCORE = ("", "na", "n/a", "nan", "null", "none", "-")
# The same pattern serves Python and Polars.
TAG_PATTERN = r"^(O|-100|[BIELSU]-\S+|[BI]_[A-Z]+|[A-Z_]+-[BIELSU])$"


class Side(Enum):
    """What a file is read for."""

    BOTH = "both"
    GOLD = "gold"
    PREDICTED = "predicted"


@dataclass(frozen=True)
class Roles:
    """The name of the column that plays each part, if one does."""

    annotation: str | None = None
    prediction: str | None = None
    sentence: str | None = None
    token: str | None = None
    score: str | None = None
    count: str | None = None


@lru_cache(maxsize=2 * MAX_COLUMNS)
def column_key(name: str) -> str:
    """A name with its case, spaces and delimiters folded away."""
    return re.sub(r"[\W_]+", "", name.casefold())


def column_number(given: str | None) -> int | None:
    """The number in `3` or `column_3`. Columns count from 1."""
    match = re.fullmatch(r"(?:column)?([0-9]{1,9})", column_key(given or ""))
    return int(match[1]) if match else None


@cache
def input_data(name: str) -> dict[str, yaml_nodes.Node]:
    """One of the files under taxonomy/input."""
    text = (DATA / "input" / name).read_text(encoding="utf-8")
    return yaml_nodes.parse(text, name).fields(name)


def texts(node: yaml_nodes.Node | None) -> tuple[str, ...]:
    return tuple(item.text("a name") for item in node.items("names")) if node else ()


@cache
def known_cells(kind: str) -> frozenset[str]:
    """One of the lists under `cells` in columns.yaml, in lower case."""
    cells = input_data("columns.yaml")["cells"].fields("cells")[kind]
    return frozenset(cell.lower() for cell in texts(cells))


@cache
def _tiers(role: str) -> list[frozenset[str]]:
    """The folded names of a part: first its usual ones, then those that count only where none of these is there."""
    tiers = input_data("columns.yaml")[role].fields(role, ("names", "otherwise"))
    return [frozenset(map(column_key, texts(tier))) for tier in tiers.values()]


def named(name: str, columns: Collection[str]) -> list[str]:
    """The columns that a user may mean by `name`."""
    if name in columns:
        return [name]
    key = column_key(name)
    return [column for column in columns if key and column_key(column) == key]


def usually_named(role: str, columns: Collection[str]) -> list[str]:
    """The columns that have one of a part's known names."""
    for tier in _tiers(role):
        found = [column for column in columns if column_key(column) in tier]
        if found:
            return found
    return []


def candidates(role: str, columns: Collection[str], options: ReadOptions) -> list[str]:
    given = getattr(options, f"{role}_column")
    return usually_named(role, columns) if given is None else named(given, columns)


def label_candidates(columns: Collection[str], options: ReadOptions) -> list[str]:
    return candidates("annotation", columns, options) + candidates("prediction", columns, options)


def roles_named(cells: Collection[str], options: ReadOptions) -> set[str]:
    """The parts that a line names, if it is a header. A row of data gives itself away by its tags."""
    given_names = {getattr(options, f"{role}_column") for role in ROLES}
    words = (word for cell in cells if cell not in given_names for word in cell.split())
    if any(re.match(TAG_PATTERN, word) for word in words):
        return set()
    return {role for role in ROLES if candidates(role, cells, options) or usually_named(role, cells)}


def is_usual_name(role: str, column: str) -> bool:
    return column_key(column) in _tiers(role)[0]


def is_fallback_name(role: str, column: str, options: ReadOptions) -> bool:
    return getattr(options, f"{role}_column") is None and column_key(column) in _tiers(role)[-1]


def column_names(source: Stream, header: list[str], line: int) -> list[str]:
    for name, times in Counter(cell.strip() for cell in header).items():
        if name and times > 1:
            raise source.error(f"has the column `{name}` twice", "Rename or remove one of them.", line)
    # The first may go without a name, as the index that pandas and R write does.
    return [cell if cell.strip() or number == 1 else f"unnamed {number}" for number, cell in enumerate(header, 1)]


def too_many_columns(source: Stream, line: int | None = None) -> InputError:
    cause = f"has more than the limit of {MAX_COLUMNS:,} columns"
    return source.error(cause, "Keep only the columns that the results need.", line)


def shown_id(document_id: object) -> str | None:
    """`17`, `t017` and `ticket-17` are shown. For any other id this is None, and the document's place must do."""
    if document_id is None:
        return None
    written = str(document_id)
    return written if _serial_number().fullmatch(written) else None


@cache
def _serial_number() -> re.Pattern[str]:
    words = "|".join(texts(input_data("ids.yaml")["serial_words"]))
    return re.compile(rf"[a-z]|(({words}|[a-z])[-_ ]?)?\d{{1,6}}", re.ASCII | re.IGNORECASE)
