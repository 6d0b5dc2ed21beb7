"""How to read a results file, where the file alone doesn't say."""

# ruff: noqa: RUF009
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Self

from presidio_map._util.caller import option
from presidio_map.errors import InputError

UNITS = {"codepoints": "code points", "utf16": "UTF-16 units", "utf8": "UTF-8 bytes", "graphemes": "graphemes"}
TOKEN_OFFSETS = "tokens"  # as GLiNER counts: the end is the span's last token
TOKEN_OFFSETS_EXCLUSIVE = "tokens-exclusive"  # as spaCy counts: the end is the token after the span
END_INCLUDED = "codepoints-inclusive"  # the end is the span's last character
BY_POSITION = "position"

# Each of these applies to both sides, unless its `gold_` twin is given too.
TWO_SIDED = ("offsets", "label_key", "text_column", "token_column", "sentence_column", "quoting", "encoding", "sheet")

_QUOTING = ("csv", "none")
_OFFSETS = (*UNITS, END_INCLUDED, TOKEN_OFFSETS, TOKEN_OFFSETS_EXCLUSIVE)
_CHOICES = {
    "quoting": _QUOTING,
    "gold_quoting": _QUOTING,
    "offsets": _OFFSETS,
    "gold_offsets": _OFFSETS,
    "join": ("auto", BY_POSITION),
}
_SWITCH_VALUES = {"true": True, "false": False}


def _field(help: str, metavar: str | None = "NAME") -> Any:
    return field(default=None, metadata={"help": help, "metavar": metavar})


@dataclass(frozen=True)
class ReadOptions:
    """Each field is a flag of every command that reads results, a Python keyword and a key in the lockfile.

    None means "not given". A field is a path if its metavar is FILE, a switch if it has no metavar, and else text.
    """

    annotation_column: str | None = _field("The column that holds the gold labels. In CoNLL, its number from 1.")
    prediction_column: str | None = _field("The column that holds the model's labels. In CoNLL, its number from 1.")
    sentence_column: str | None = _field("The column that tells sentences apart.")
    token_column: str | None = _field("The column that holds the tokens. In CoNLL, its number from 1.")
    score_column: str | None = _field("The column that holds the model's confidence.")
    count_column: str | None = _field("The column that says how many tokens each row stands for.")
    gold: Path | None = _field("The gold, for results that hold predictions only.", "FILE")
    gold_ids: Path | None = _field("Names for the gold's class ids: config.json, a JSON list or a name a line.", "FILE")
    prediction_ids: Path | None = _field("Names for the model's class ids, in the same forms.", "FILE")
    quoting: str | None = _field("Whether quotation marks in a text table quote cells.", "csv|none")
    encoding: str | None = _field("The text encoding, such as cp1252, if it is not UTF-8.")
    sheet: str | None = _field("The sheet of a workbook that holds the results.")
    text_column: str | None = _field("The field of a span record that holds the text.")
    label_key: str | None = _field("The key of a span that holds its label, in a shape that isn't known.")
    offsets: str | None = _field(
        "What span offsets count: codepoints, codepoints-inclusive, utf16, utf8, graphemes, tokens (end included) or "
        "tokens-exclusive.",
        "UNIT",
    )
    annotator: str | None = _field("Whose annotations are the gold, where several annotators differ.", "ID")
    gold_offsets: str | None = _field("What the gold's offsets count, if the model's count something else.", "UNIT")
    gold_label_key: str | None = _field("The key of a gold span that holds its label.")
    gold_text_column: str | None = _field("The field of the gold file that holds the text.")
    gold_token_column: str | None = _field("The column of the gold file that holds the tokens.")
    gold_sentence_column: str | None = _field("The column of the gold file that tells sentences apart.")
    gold_quoting: str | None = _field("Whether quotation marks in the gold file quote cells.", "csv|none")
    gold_encoding: str | None = _field("The text encoding of the gold file.")
    gold_sheet: str | None = _field("The sheet of a workbook that holds the gold.")
    join: str | None = _field(
        "With `position`, pair the results with the gold in order, even where tokens are spelled differently.",
        "auto|position",
    )
    skip_bad_records: bool | None = _field(
        "Leave out a document whose gold is bad, and count a failed or unusable result as no findings.", None
    )

    def __post_init__(self) -> None:
        """Accept a switch as the lockfile spells it, and a column's number as an integer."""
        for name, value in vars(self).items():
            if name in SWITCH_OPTIONS and isinstance(value, str):
                object.__setattr__(self, name, _SWITCH_VALUES.get(value.lower(), value))
            elif name.endswith("_column") and isinstance(value, int):
                object.__setattr__(self, name, str(value))

    def for_gold(self) -> Self:
        """The options for reading the gold: `gold_offsets` takes the place of `offsets`, and so on.

        The gold's labels may be in a column of the very name that holds the model's in the results,
        so `prediction_column` is dropped.
        """
        twins = {name: getattr(self, f"gold_{name}") for name in TWO_SIDED}
        given = {name: value for name, value in twins.items() if value is not None}
        return replace(self, prediction_column=None, **given)

    def check(self) -> None:
        for name, choices in _CHOICES.items():
            value = getattr(self, name)
            if value is not None and value not in choices:
                raise InputError(f"{option(name)} can't be `{value}`", f"Give one of: {', '.join(choices)}.")
        for name in SWITCH_OPTIONS:
            value = getattr(self, name)
            if value is not None and not isinstance(value, bool):
                raise InputError(f"{option(name)} can't be `{value}`", "Give true or false.")


PATH_OPTIONS = {each.name for each in fields(ReadOptions) if each.metadata["metavar"] == "FILE"}
SWITCH_OPTIONS = {each.name for each in fields(ReadOptions) if each.metadata["metavar"] is None}
