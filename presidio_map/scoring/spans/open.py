"""The rows of a model, in whichever form its results came."""

from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.settings import Method
from presidio_map.scoring.spans.offset_rows import OffsetRows
from presidio_map.scoring.spans.rows import Rows
from presidio_map.scoring.spans.table_rows import TableRows


def open_rows(model: ModelToScore, method: Method) -> Rows:
    assert model.rows is not None
    opened, cells = model.rows
    if opened.results.is_spans:
        return OffsetRows(opened.results, cells, method)
    return TableRows(opened.results, cells, method)
