"""The mapper: how it starts, takes results in, and is saved."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

from presidio_map.api.base import FilePath, Log, as_read_options, none_or_one
from presidio_map.api.decisions import DecisionMethods
from presidio_map.api.detectors import DetectorMethods
from presidio_map.api.errors import ErrorMethods
from presidio_map.api.exports import ExportMethods
from presidio_map.api.labels import LabelMethods
from presidio_map.api.report import ReportMethods
from presidio_map.api.scores import ScoreMethods
from presidio_map.api.translation import TranslationMethods
from presidio_map.api.tuning import TuningMethods
from presidio_map.app import analyze, diff
from presidio_map.app.choices import (
    DEFAULT_LOCKFILE,
)
from presidio_map.app.diff import Diff
from presidio_map.app.workspace import Workspace
from presidio_map.errors import PresidioMapError


class CanonicalMapper(
    DecisionMethods,
    DetectorMethods,
    ErrorMethods,
    ExportMethods,
    LabelMethods,
    ReportMethods,
    ScoreMethods,
    TranslationMethods,
    TuningMethods,
):
    """Maps the labels of a dataset (the gold) and of each model onto one set of entities, and scores the models.

    Nothing is written until `save`. A method that changes the mapping returns the mapper, and changes nothing if it
    raises. Remarks go to the `presidio_map` logger.

    Example:
        mapper = CanonicalMapper().analyze("presidio.csv").analyze("spacy.csv").auto()
        print(mapper.score())
    """

    def __init__(self, *, extend: Iterable[FilePath] = ()) -> None:
        """Start with no decisions and no models.

        Args:
            extend: Files with your own entities, aliases, crosswalks and shapes of spans.
        """
        paths = [extend] if isinstance(extend, str | os.PathLike) else extend
        self._workspace = Workspace.empty([Path(path) for path in paths], Log())

    @classmethod
    def load(cls, path: FilePath = DEFAULT_LOCKFILE) -> Self:
        """Open a lockfile.

        Args:
            path: The lockfile.

        Returns:
            A mapper with its decisions and its models.
        """
        mapper = cls()
        mapper._workspace = Workspace.load(Path(path).absolute(), Log())
        return mapper

    def save(self, path: FilePath | None = None) -> None:
        """Write the lockfile.

        Saving to the file that was loaded keeps what others have written there since. It is refused if you both
        analysed results, and lock different gold. Any other lockfile is replaced, decisions and all.

        Args:
            path: Where to write. The default is where it was loaded from or last saved, or else mapping.yaml.
        """
        self._workspace.save(None if path is None else Path(path).absolute())

    def analyze(
        self,
        results: Any = None,
        model: str | None = None,
        *,
        relock: bool = False,
        upgrade: bool = False,
        locked: bool = False,
        depth: int | None = None,
        scheme: str | None = None,
        gold_scheme: str | None = None,
        fuzzy_threshold: float | None = None,
        **read_options: Any,
    ) -> Self:
        """Count one model's results, and identify their labels. The first call also locks the gold.

        Args:
            results: The path of a results file, or a Polars, pandas, DuckDB or Spark frame. Only `upgrade` needs none.
            model: The model's name. The default is the file's stem, or for frames model-1, model-2 and so on.
            relock: Lock the gold of these results in place of the old, for every model.
            upgrade: Identify every label afresh, with today's taxonomy.
            locked: Raise PresidioMapError if the mapping would change.
            depth: Score at depth 2 or 3 of the taxonomy, whatever the gold's labels suggest.
            scheme: The scheme of the model's labels, or "none". The default is to detect it.
            gold_scheme: The same, for the gold's labels.
            fuzzy_threshold: How alike a misspelt label must be, from 0 to 1. The default is 0.8.
            **read_options: How to read the results, such as `gold="gold.jsonl"` or `annotation_column="truth"`.

        Returns:
            The mapper.
        """
        analysed = analyze.analyze(
            self._workspace,
            [] if results is None else [results],
            as_read_options("analyze", read_options),
            models=none_or_one(model),
            scheme=scheme,
            gold_scheme=gold_scheme,
            depth=depth,
            fuzzy_threshold=fuzzy_threshold,
            locked=locked,
            relock=relock,
            upgrade=upgrade,
        ).value
        if analysed.verdict.drift:
            raise PresidioMapError(f"the mapping would change: {'; '.join(analysed.verdict.drift)}")
        self._workspace.note(*analysed.upgrades)
        return self

    def diff(self, other: CanonicalMapper | FilePath) -> Diff:
        """Compare this mapping, as the old one, with another.

        Args:
            other: The new one: a mapper, or the path of a lockfile.

        Returns:
            The decisions, entities and labels that differ, and what that does to each model's token F1.
        """
        new = other if isinstance(other, CanonicalMapper) else self.load(other)
        return diff.diff(self._workspace, new._workspace).value

    def __repr__(self) -> str:
        mapping = self._workspace.mapping
        blocking = sum(issue.blocks for issue in mapping.issues)
        return f"<CanonicalMapper models={list(mapping.model_names)} blocking_issues={blocking}>"
