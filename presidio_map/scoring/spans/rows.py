"""One model's results, read again for the scores that its counts are not enough for."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence

import polars as pl

from presidio_map.core.counts import Counts
from presidio_map.core.view import Cells, View
from presidio_map.read.dataset import Dataset
from presidio_map.scoring.settings import Method
from presidio_map.scoring.spans.arrays import Batch, CodedView, Slicer
from presidio_map.spans.batch import Thresholds
from presidio_map.spans.tags import Codes


def thresholds_of(method: Method) -> Thresholds:
    return Thresholds(method.min_score, method.label_min_scores)


class Rows(ABC):
    """`document` names the column, if there is one, that says which document a sentence belongs to."""

    document: str | None

    def __init__(self, dataset: Dataset, cells: Cells, method: Method) -> None:
        if method.has_thresholds:
            dataset.check_scores()
        self.dataset = dataset
        self.cells = cells
        self.method = method
        self.thresholds = thresholds_of(method)
        self.strays = Counter(gold=0, predicted=0)  # the spans with ill-formed tags that have been read so far
        self.gold = Codes(cells.gold)
        self.predicted = Codes(cells.predicted)

    @abstractmethod
    def batches(self, slicers: Sequence[Slicer] = ()) -> Iterator[Batch]:
        """Without the predictions that are under their threshold."""

    @abstractmethod
    def counts(self) -> Counts:
        """The tokens by their raw cells, without the predictions that are under their threshold."""

    @abstractmethod
    def sentences(self) -> pl.DataFrame:
        """A row for each, in the order of their numbers, with the columns of `records_of`."""

    def coded(self, view: View) -> CodedView:
        return CodedView(view, self.gold, self.predicted)
