"""From a table, and perhaps the gold's, to a dataset of tokens."""

from presidio_map.read.columns import Side, label_candidates, usually_named
from presidio_map.read.dataset import Dataset
from presidio_map.read.known_labels import KnownLabels
from presidio_map.read.options import BY_POSITION, ReadOptions
from presidio_map.read.table import Table
from presidio_map.read.tokens.counting import count
from presidio_map.read.tokens.gold import join_gold
from presidio_map.read.tokens.model import Tokens
from presidio_map.read.tokens.numbered import has_numbered_tokens, with_every_token
from presidio_map.read.tokens.rivals import refuse_copy_of_gold
from presidio_map.read.tokens.roles import find_roles
from presidio_map.read.tokens.sentences import token_rows, with_lists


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
