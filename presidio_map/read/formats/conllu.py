"""CoNLL-U: ten fields a word, with the entity's tag among the `key=value` pairs of the last, as in `name=B-PER`."""

import re
from collections.abc import Iterator

import polars as pl

from presidio_map._util.caller import option
from presidio_map._util.phrases import listed
from presidio_map.core.tags import OUTSIDE
from presidio_map.read.columns import TAG_PATTERN, Side, column_number, known_cells
from presidio_map.read.formats.conll import FIELDS, SENTENCE, LineScan, has_documents
from presidio_map.read.formats.input_format import Contents, InputFormat, table_contents
from presidio_map.read.options import ReadOptions
from presidio_map.read.stream import Stream
from presidio_map.read.table import PLACE, Table, scan_batches

_WIDTH = 10
_KEPT_FIELDS = {"token": 1, "lemma": 2, "upos": 3}
_WORD_ID = re.compile(r"\d+([-.]\d+)?")
_SAMPLE_LINES = 200


def _first_words(source: Stream, most_lines: int = -1) -> list[list[str]]:
    lines = source.head.split("\n", most_lines)
    whole_lines = lines[:most_lines] if most_lines > 0 else lines
    return [line.rstrip("\r").split("\t", _WIDTH) for line in whole_lines if line.strip() and not line.startswith("#")]


def _is_conllu(source: Stream, _options: ReadOptions) -> bool:
    """Ten fields of which one holds bare tags are CoNLL columns like any others."""
    words = [fields for fields in _first_words(source, _SAMPLE_LINES) if len(fields) == _WIDTH]
    if not words or not all(_WORD_ID.fullmatch(fields[0]) for fields in words):
        return False
    columns = list(zip(*words, strict=True))
    has_bare_tags = any(all(re.match(TAG_PATTERN, cell) for cell in column) for column in columns[2:])
    return not has_bare_tags and all(fields[-1] == "_" or "=" in fields[-1] for fields in words)


def _read(source: Stream, options: ReadOptions, side: Side) -> Contents:
    if side is Side.BOTH:
        cause = "is CoNLL-U, which holds only the gold or only the predictions"
        raise source.error(cause, f"Name the predictions' file, and give the gold's with {option('gold', 'FILE')}.")
    label_name = "annotation" if side is Side.GOLD else "prediction"
    key_option = source.option("label_key")
    if column_number(getattr(options, f"{label_name}_column")) not in (None, _WIDTH):
        raise source.error("is CoNLL-U, whose tags are in the last field", f"Name their key there with {key_option}.")
    keys = tag_keys(source, options.label_key, key_option)
    scan = LineScan(source, _WIDTH, is_tabbed=True, has_documents=has_documents(source))

    def batches(_wanted: list[str]) -> Iterator[pl.DataFrame]:
        has_tags = False
        for lines in _whole_sentences(scan.token_lines()):
            words = _words(lines, keys)
            has_tags = has_tags or words["tag"].is_not_null().any()
            yield words.with_columns(pl.col("tag").fill_null(OUTSIDE).alias(label_name))
        if not has_tags:
            cause = "is CoNLL-U with no entity tags: no word has `name=`, `NE=` or `NER=` in its last field"
            raise source.error(cause, f"If the tags are there under another key, name it with {key_option}.")

    schema = {**scan.numbers, **dict.fromkeys([*_KEPT_FIELDS, label_name], pl.String()), PLACE: pl.Int64()}
    file_columns = ["", *_KEPT_FIELDS, "", "", "", "", "", label_name]
    frame = scan_batches(batches, schema)
    table = Table(source.name, "CoNLL-U", frame, has_lines=True, skipped=scan.skipped, file_columns=file_columns)
    return table_contents(table)


def tag_keys(source: Stream, given: str | None, key_option: str) -> list[str]:
    """The one key that the first words have, or else every key that later words may have."""
    pairs = (pair for fields in _first_words(source) for pair in fields[-1].split("|"))
    present = {pair.partition("=")[0].lower() for pair in pairs}
    if given is not None and given.lower() in present:
        return [given]
    usual = sorted(known_cells("conllu_keys"))
    found = [key for key in usual if key in present]
    if len(found) > 1:
        raise source.error(f"has tags under the keys {listed(found, ' and ')}", f"Choose one with {key_option}.")
    if found:
        return found
    return usual if given is None else [given, *usual]


def _whole_sentences(batches: Iterator[pl.DataFrame]) -> Iterator[pl.DataFrame]:
    """The same lines, cut between sentences, so that a token is never parted from its words."""
    held_back: list[pl.DataFrame] = []
    for batch in batches:
        if batch.is_empty():
            continue
        is_in_last_sentence = batch[SENTENCE] == batch[SENTENCE][-1]
        if not is_in_last_sentence.all():
            yield pl.concat([*held_back, batch.filter(~is_in_last_sentence)])
            held_back = []
        held_back.append(batch.filter(is_in_last_sentence))
    if held_back:
        yield pl.concat(held_back)


def _words(lines: pl.DataFrame, keys: list[str]) -> pl.DataFrame:
    """The words with their tags. A token of several words stands in for them if it has a tag and they have none.

    id    1-2    1     2      3-4   3      4
    tag   B-LOC  null  null   null  B-LOC  I-LOC
    kept  yes    no    no     no    yes    yes
    """
    fields = pl.col(FIELDS)
    word_id = fields.list.first()
    key_pattern = "|".join(map(pl.escape_regex, keys))
    lines = lines.filter(~word_id.str.contains(".", literal=True)).with_columns(
        *(fields.list.get(place).alias(name) for name, place in _KEPT_FIELDS.items()),
        tag=fields.list.get(_WIDTH - 1).str.extract(rf"(?i)(?:^|\|)(?:{key_pattern})=([^|]*)"),
        word=word_id.cast(pl.Int64, strict=False),
        last_word=word_id.str.extract(r"-(\d+)$").cast(pl.Int64, strict=False),
    )
    is_range = pl.col("last_word").is_not_null()
    stands_in = is_range & pl.col("tag").is_not_null() & pl.col("tag").shift(-1).is_null()
    range_sentence = pl.when(stands_in).then(pl.col(SENTENCE)).forward_fill()
    range_end = pl.when(stands_in).then(pl.col("last_word")).forward_fill()
    is_stood_for = (range_sentence == pl.col(SENTENCE)) & (pl.col("word") <= range_end)
    return lines.filter(stands_in | ~(is_range | is_stood_for.fill_null(False)))


FILE = InputFormat(Stream, _is_conllu, _read)
