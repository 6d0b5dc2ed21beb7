"""From a table, and perhaps the gold's, to a dataset of tokens."""

from __future__ import annotations

import polars as pl

from presidio_map._util.caller import option
from presidio_map.core.tags import is_outside
from presidio_map.read.columns import Side, column_key, known_cells, label_candidates, usually_named
from presidio_map.read.dataset import Dataset
from presidio_map.read.failures import collect
from presidio_map.read.formats.conll_columns import SampledColumn
from presidio_map.read.known_labels import KnownLabels, LabelTest
from presidio_map.read.labels import as_text, class_id, is_word_for, mask_marks
from presidio_map.read.options import BY_POSITION, ReadOptions
from presidio_map.read.table import Table
from presidio_map.read.tokens.counting import count
from presidio_map.read.tokens.gold import has_numbered_tokens, join_gold, with_every_token
from presidio_map.read.tokens.token_table import Tokens, find_roles, token_rows, with_lists


def read_tokens(results: Table, gold: Table | None, options: ReadOptions, is_label: KnownLabels) -> Dataset:
    if gold is None:
        return count(find_tokens(results, options, Side.BOTH), options, is_label)
    model_tokens = find_tokens(results, options, Side.PREDICTED)
    gold_tokens = find_tokens(gold, options.for_gold(), Side.GOLD)
    if has_numbered_tokens(gold_tokens, model_tokens):
        model_tokens = with_every_token(gold_tokens, model_tokens)
    joined = join_gold(gold_tokens, model_tokens, by_position=options.join == BY_POSITION)
    if options.prediction_column is None and not _names_its_predictions(model_tokens):
        refuse_copy_of_gold(gold_tokens, model_tokens, is_label)
    return count(joined, options, is_label, (gold_tokens, model_tokens))


def _names_its_predictions(model: Tokens) -> bool:
    """As against a column that is named like the gold, or that we chose in a file with no header."""
    column = model.roles.prediction
    assert column is not None
    return column not in model.table.column_titles and bool(usually_named("prediction", [column]))


def find_tokens(table: Table, options: ReadOptions, side: Side) -> Tokens:
    """The table with a token a row, and the parts that its columns play."""
    if not table.schema:
        raise table.error("has no rows", "Check the step that wrote it.")
    table = with_lists(table, label_candidates(table.schema, options))
    roles = find_roles(table, options, side)
    table, roles = token_rows(table, roles, options)
    return Tokens(table, roles)


# Keeps a copy of the gold from being scored as the predictions.
#
# A results file may keep the gold's column, and add the model's own under a name that we don't know.


_SAMPLE_ROWS = 2_000
_Distance = tuple[int, int]


def refuse_copy_of_gold(gold: Tokens, model: Tokens, is_label: LabelTest) -> None:
    """For predictions that no name and no option vouches for. The two tables' rows must be in step.

    Of two columns of labels, the one that is nearer to the gold may be its copy, perhaps an old one. Beside a column
    that marks just what the gold does, nearly any other is a rival. A column that the gold has too is the gold's own.
    """
    taken = model.roles.prediction
    assert taken is not None
    others = [name for name in model.table.schema if name not in vars(model.roles).values() and not _is_known(name)]
    if not others:
        return
    sample = collect(model.table.frame.select(map(_column, others)).head(_SAMPLE_ROWS), model.table.name)
    with_labels = [name for name in others if _holds_labels(sample[name], is_label)]
    rivals = [*with_labels, *(name for name in others if name not in with_labels and _may_hold_any(sample[name]))]
    rivals = [name for name in rivals if not _is_the_gold_s_own(name, gold, model)]
    if not rivals:
        return
    own_distance = _distance(taken, gold, model)
    is_copy = own_distance[0] == 0
    for name in rivals:
        is_rival = own_distance < _distance(name, gold, model) if name in with_labels else is_copy
        if is_rival:
            title = model.table.title
            cause = f"{title(taken)} may be a copy of the gold, and {title(name)} could hold the predictions"
            as_given = str(model.table.file_columns.index(name) + 1) if name in model.table.column_titles else name
            raise model.table.error(cause, f"Name the model's column, as in {option('prediction_column', as_given)}.")


def _column(name: str) -> pl.Expr:
    return pl.selectors.by_name(name).as_expr()


def _is_known(name: str) -> bool:
    """Whether the name says that the column holds something else."""
    is_named_so = any(usually_named(role, [name]) for role in ("sentence", "token", "score"))
    return is_named_so or not name.strip() or column_key(name) in map(column_key, known_cells("other_columns"))


def _sampled(cells: pl.Series) -> SampledColumn:
    return SampledColumn(1, [cells.cast(pl.String).fill_null("").str.strip_chars().to_list()])


def _is_plain(cells: pl.Series) -> bool:
    return not cells.dtype.is_nested() and cells.dtype not in (pl.Object, pl.Binary) and not cells.dtype.is_temporal()


def _holds_labels(cells: pl.Series, is_label: LabelTest) -> bool:
    """Tags, or for the most part names of entities. Numbers and marks could be anything."""
    if not _is_plain(cells):
        return False
    column = _sampled(cells)
    if column.is_chunks or column.is_parts_of_speech:
        return False
    names = [cell for cell in column.distinct if not _is_nothing(cell)]
    known = [name for name in names if name.isupper() and len(name) > 2 and is_label(name)]
    says_nothing_too = len(names) < len(column.distinct)
    return column.has_tags or (says_nothing_too and 2 * len(known) > len(names))


def _may_hold_any(cells: pl.Series) -> bool:
    """Predictions in any form: spans, a redacted text, class ids, flags or words."""
    if not _is_plain(cells):
        return cells.dtype.is_nested()
    column = _sampled(cells)
    if column.is_chunks or column.is_parts_of_speech or column.is_confidence or (column.is_index and len(cells) > 3):
        return False
    is_punctuation = column.is_marks and len(column.distinct) > 1 and not any(map(str.isalpha, column.distinct))
    is_one_value = len(column.distinct) == 1 and not _is_nothing(column.cells[0])  # such as the file's language
    return not (is_punctuation or is_one_value)


def _is_the_gold_s_own(name: str, gold: Tokens, model: Tokens) -> bool:
    if name not in gold.table.schema or gold.table.schema[name] != model.table.schema[name]:
        return False
    both = _side_by_side(gold, _column(name), model, _column(name))
    return bool(collect(both.select(pl.col("gold").eq_missing(pl.col("model")).all()), model.table.name).item())


def _distance(name: str, gold: Tokens, model: Tokens) -> _Distance:
    """On how many rows the column and the gold differ: first in whether there is an entity, then in any way."""
    assert gold.roles.annotation is not None
    both = _side_by_side(gold, as_text(_column(gold.roles.annotation)), model, as_text(_column(name)))
    pairs = collect(both.group_by("gold", "model").len(), model.table.name).rows()
    in_kind = sum(rows for one, other, rows in pairs if _is_nothing(one) != _is_nothing(other))
    return in_kind, sum(rows for one, other, rows in pairs if one != other)


def _is_nothing(cell: str) -> bool:
    is_word = is_word_for("empty", cell) or is_word_for("outside", cell) or cell.casefold() in mask_marks("always")
    return is_outside(cell) or is_word or class_id(cell) == 0


def _side_by_side(gold: Tokens, gold_cells: pl.Expr, model: Tokens, model_cells: pl.Expr) -> pl.LazyFrame:
    sides = [gold.table.frame.select(gold=gold_cells), model.table.frame.select(model=model_cells)]
    return pl.concat(sides, how="horizontal")
