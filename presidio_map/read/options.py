"""How to read a results file, where the file alone doesn't say."""

# ruff: noqa: RUF009
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Self

from presidio_map.errors import InputError

UNITS = {"codepoints": "code points", "utf16": "UTF-16 units", "utf8": "UTF-8 bytes", "graphemes": "graphemes"}


def _option(help: str, metavar: str = "NAME") -> Any:
    return field(default=None, metadata={"help": help, "metavar": metavar})


@dataclass(frozen=True)
class ReadOptions:
    """Each field is a flag of every command that reads results, an API argument and a key in the lockfile.

    A field is text, or a path if its metavar is FILE.
    """

    annotation_column: str | None = _option("The column that holds the gold labels.")
    prediction_column: str | None = _option("The column that holds the model's labels.")
    sentence_column: str | None = _option("The column that tells sentences apart.")
    token_column: str | None = _option("The column that holds the tokens.")
    score_column: str | None = _option("The column that holds the model's confidence.")
    count_column: str | None = _option("The column that says how many tokens each row stands for.")
    gold: Path | None = _option("The gold, for results that hold predictions only.", "FILE")
    gold_ids: Path | None = _option(
        "Names for the gold's class ids: config.json, a JSON list or a name a line.", "FILE"
    )
    prediction_ids: Path | None = _option("Names for the model's class ids, in the same forms.", "FILE")
    quoting: str | None = _option("Whether quotation marks in a text table quote cells.", "csv|none")
    encoding: str | None = _option("The text encoding, such as cp1252, if it is not UTF-8.")
    sheet: str | None = _option("The sheet of a workbook that holds the results.")
    text_column: str | None = _option("The field of a span record that holds the text.")
    label_key: str | None = _option("The key of a span that holds its label, in a shape that isn't known.")
    offsets: str | None = _option("What span offsets count: codepoints, utf16, utf8 or graphemes.", "UNIT")
    annotator: str | None = _option("Whose Label Studio annotations are the gold, where several differ.", "ID")

    def for_gold(self) -> Self:
        """The gold's own file may keep its labels under the very name that the results keep theirs."""
        return replace(self, prediction_column=None)

    def check(self) -> None:
        for name, choices in (("quoting", ("csv", "none")), ("offsets", tuple(UNITS))):
            if (value := getattr(self, name)) not in (None, *choices):
                raise InputError(f"--{name} can't be `{value}`", f"Give one of: {', '.join(choices)}.")


PATH_OPTIONS = {option.name for option in fields(ReadOptions) if option.metadata["metavar"] == "FILE"}
