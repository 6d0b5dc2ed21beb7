"""How to read a results file, where the file alone doesn't say."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from presidio_map._util.options import Options, flag, flags_of, plain_type

UNITS = {"codepoints": "code points", "utf16": "UTF-16 units", "utf8": "UTF-8 bytes", "graphemes": "graphemes"}
TOKEN_OFFSETS = "tokens"  # as GLiNER counts: the end is the span's last token
TOKEN_OFFSETS_EXCLUSIVE = "tokens-exclusive"  # as spaCy counts: the end is the token after the span
END_INCLUDED = "codepoints-inclusive"  # the end is the span's last character
BY_POSITION = "position"

# Each of these applies to both sides, unless its `gold_` twin is given too.
TWO_SIDED = ("offsets", "label_key", "text_column", "token_column", "sentence_column", "quoting", "encoding", "sheet")

_QUOTING = ("csv", "none")
_OFFSETS = (*UNITS, END_INCLUDED, TOKEN_OFFSETS, TOKEN_OFFSETS_EXCLUSIVE)

_COLUMNS, _FILES, _SPANS, _GOLD = "Columns", "Reading files", "Reading spans", "Reading a gold that differs"


@dataclass(frozen=True, eq=False)
class InMemory:
    """A frame, or a list of files, that Python gave where one file could be."""

    content: Any


@dataclass(frozen=True)
class ReadOptions(Options):
    """Each field is a flag of the commands that read files, a Python keyword and a key in the lockfile.

    None means "not given". Python may give a frame as the gold, which is then in `gold_frame`.
    """

    gold: Path | None = flag(None, "The gold, for results that hold predictions only.", "FILE")
    annotation_column: str | None = flag(None, "The gold labels. In CoNLL, its number from 1.", "NAME", _COLUMNS)
    prediction_column: str | None = flag(None, "The model's labels. In CoNLL, its number from 1.", "NAME", _COLUMNS)
    sentence_column: str | None = flag(None, "The column that tells sentences or records apart.", "NAME", _COLUMNS)
    token_column: str | None = flag(None, "The tokens. In CoNLL, its number from 1.", "NAME", _COLUMNS)
    text_column: str | None = flag(None, "The field of a record that holds the text.", "NAME", _COLUMNS)
    score_column: str | None = flag(None, "The model's confidence.", "NAME", _COLUMNS)
    count_column: str | None = flag(None, "How many tokens each row stands for.", "NAME", _COLUMNS)
    gold_ids: Path | None = flag(
        None, "Names for the gold's class ids: config.json, a JSON list or a name a line.", "FILE", _FILES
    )
    prediction_ids: Path | None = flag(None, "Names for the model's class ids, in the same forms.", "FILE", _FILES)
    quoting: str | None = flag(
        None, "Whether quotation marks in a text table quote cells.", "csv|none", _FILES, choices=_QUOTING
    )
    encoding: str | None = flag(None, "The text encoding, such as cp1252, if it is not UTF-8.", "NAME", _FILES)
    sheet: str | None = flag(None, "The sheet of a workbook.", "NAME", _FILES)
    join: str | None = flag(
        None,
        "With `position`, pair the results with the gold in order, even where tokens are spelled differently.",
        "auto|position",
        _FILES,
        choices=("auto", BY_POSITION),
    )
    skip_bad_records: bool | None = flag(
        None,
        "Leave out a document whose gold is bad, and count a failed or unusable result as no findings.",
        None,
        _FILES,
    )
    subset: bool | None = flag(None, "Score only the documents that the gold has, of results with more.", None, _FILES)
    label_key: str | None = flag(
        None, "The key of a span that holds its label, in a shape that isn't known.", "NAME", _SPANS
    )
    offsets: str | None = flag(
        None,
        "What offsets count: codepoints, codepoints-inclusive, utf16, utf8, graphemes, tokens (end included) or "
        "tokens-exclusive.",
        "UNIT",
        _SPANS,
        choices=_OFFSETS,
    )
    annotator: str | None = flag(None, "Whose annotations are the gold, where several annotators differ.", "ID", _SPANS)
    gold_offsets: str | None = flag(None, "What the gold's offsets count.", "UNIT", _GOLD, choices=_OFFSETS)
    gold_label_key: str | None = flag(None, "The key of a gold span that holds its label.", "NAME", _GOLD)
    gold_text_column: str | None = flag(None, "The field of the gold that holds the text.", "NAME", _GOLD)
    gold_token_column: str | None = flag(None, "The column of the gold that holds the tokens.", "NAME", _GOLD)
    gold_sentence_column: str | None = flag(None, "The column of the gold that tells sentences apart.", "NAME", _GOLD)
    gold_quoting: str | None = flag(
        None, "Whether quotation marks in the gold quote cells.", "csv|none", _GOLD, choices=_QUOTING
    )
    gold_encoding: str | None = flag(None, "The text encoding of the gold.", "NAME", _GOLD)
    gold_sheet: str | None = flag(None, "The sheet of a workbook that holds the gold.", "NAME", _GOLD)
    gold_frame: InMemory | None = None

    @property
    def given(self) -> dict[str, Any]:
        """The flags that have a value."""
        values = {own.name: getattr(self, own.name) for own in flags_of(ReadOptions)}
        return {name: value for name, value in values.items() if value is not None}

    @property
    def gold_source(self) -> Path | InMemory | None:
        return self.gold_frame or self.gold

    def for_gold(self) -> Self:
        """The options for reading the gold: `gold_offsets` takes the place of `offsets`, and so on.

        The gold's labels may be in a column of the very name that holds the model's in the results,
        so `prediction_column` is dropped.
        """
        twins = {name: getattr(self, f"gold_{name}") for name in TWO_SIDED}
        given = {name: value for name, value in twins.items() if value is not None}
        return replace(self, prediction_column=None, **given)


PATH_OPTIONS = {own.name for own in flags_of(ReadOptions) if plain_type(own.kind) is Path}
SWITCH_OPTIONS = {own.name for own in flags_of(ReadOptions) if plain_type(own.kind) is bool}


def files_of(source: Path | str | InMemory) -> list[Path]:
    if isinstance(source, InMemory):
        return source.content if isinstance(source.content, list) else []
    return [Path(source)]
