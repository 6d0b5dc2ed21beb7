"""The Python API. Each method hands its arguments to one job of the application layer, as each command does."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterable, Mapping
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from presidio_map.app import analyze, diff, errors, export, issues, labels, resolve, score, table
from presidio_map.app.choices import (
    DEFAULT_LOCKFILE,
    PATH_OPTIONS,
    SAMPLES,
    Bounds,
    Change,
    Issue,
    ReadOptions,
    read_target,
)
from presidio_map.app.diff import Diff
from presidio_map.app.remarks import Listener, Remark
from presidio_map.app.scores import Scores
from presidio_map.app.workspace import Workspace
from presidio_map.errors import IncompleteMapping, PresidioMapError

if TYPE_CHECKING:
    import polars as pl

FilePath = str | os.PathLike[str]
Names = str | Iterable[str]


class CanonicalMapper:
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
        self._workspace = Workspace.empty([Path(path) for path in paths], _Log())

    @classmethod
    def load(cls, path: FilePath = DEFAULT_LOCKFILE) -> Self:
        """Open a lockfile.

        Args:
            path: The lockfile.

        Returns:
            A mapper with its decisions and its models.
        """
        mapper = cls()
        mapper._workspace = Workspace.load(Path(path).absolute(), _Log())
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
            _read_options("analyze", read_options),
            models=_optional(model),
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

    def map(self, targets: Mapping[str, str | None], *, model: str | None = None, in_gold: bool = False) -> Self:
        """Say what labels mean. This holds for the gold and for every model, unless you narrow it.

        Args:
            targets: For each label an entity or an alias, "O" for ordinary text, or None to drop the label.
            model: Decide for this model's predictions only.
            in_gold: Decide for the gold only.

        Returns:
            The mapper.
        """
        pairs = []
        for label, target in targets.items():
            pairs.append((str(label), None if target is None else read_target(str(target))))
        return self._resolve(Change(targets=tuple(pairs), in_gold=in_gold, models=_optional(model)))

    def broaden(self, *branches: Names) -> Self:
        """Score each of these branches of the taxonomy as one entity.

        Args:
            *branches: Names of branches, such as "LOCATION".

        Returns:
            The mapper.
        """
        return self._resolve(Change(broaden=_names(*branches)))

    def accept(self, label: Names, reason: str, *, model: str | None = None) -> Self:
        """Turn a label's warning into a note, so that it no longer blocks.

        Args:
            label: One label, or several.
            reason: Why that is acceptable. The lockfile keeps it for reviewers.
            model: Accept it for this model only.

        Returns:
            The mapper.
        """
        return self._resolve(Change(accept=_names(label), reason=reason, models=_optional(model)))

    def gold_types_only(self, enabled: bool = True) -> Self:
        """Drop every predicted type that the gold doesn't annotate, unless it is accepted.

        Args:
            enabled: False stops dropping them.

        Returns:
            The mapper.
        """
        return self._resolve(Change(gold_types_only=enabled))

    def auto(self) -> Self:
        """Take the decisions that follow one rule for all models, and need no judgement.

        Returns:
            The mapper.
        """
        return self._resolve(Change(auto=True))

    def undo(self, label: str, *, model: str | None = None, in_gold: bool = False) -> Self:
        """Remove the decisions about a label or a branch.

        Args:
            label: The label, or the branch's own name.
            model: Remove only those for this model.
            in_gold: Remove only those for the gold.

        Returns:
            The mapper.
        """
        return self._resolve(Change(undo=(label,), in_gold=in_gold, models=_optional(model)))

    def forget(self, model: str) -> Self:
        """Remove a model, with the decisions that were about it alone.

        Args:
            model: The model's name.

        Returns:
            The mapper.
        """
        return self._resolve(Change(forget=(model,)))

    def get_issues(self, model: str | None = None) -> list[Issue]:
        """List the gold's issues and one model's.

        Args:
            model: The model. The default is the one analysed last or, if this mapper has analysed none, all.

        Returns:
            The issues, gravest first. Their options' commands work on the mapper's lockfile, so `save` first.
        """
        verdict = issues.issues(self._workspace, models=_optional(self._or_last(model))).value
        return issues.with_their_commands(self._workspace, verdict.issues)

    def get_mapping(self, entity: str | None = None, *, model: str | None = None, in_gold: bool = False) -> Any:
        """Find the name that a label is scored under.

        Args:
            entity: The label. Leave it out to get them all, which raises IncompleteMapping while one is unresolved.
            model: The model whose labels are meant. The default is the one analysed last.
            in_gold: Where the gold and the model share a label, answer for the gold's.

        Returns:
            The entity's name, or None for a label that is not scored. With no label, a dict of those by label.
        """
        model = self._or_last(model)
        if entity is None:
            return labels.all_scored_as(self._workspace, model=model, in_gold=in_gold).value
        return labels.scored_as(self._workspace, entity, model=model, in_gold=in_gold).value

    def mapping_table(self, model: str | None = None, *, level: str = "detailed") -> pl.DataFrame:
        """Give the whole mapping as a table. Raises IncompleteMapping while issues block.

        Args:
            model: Keep only this model's labels beside the gold's. The default is every model's.
            level: "detailed", "branch" or "binary": how fine the entities are.

        Returns:
            A Polars frame with a row for each label on each side, and the columns `side`, `model`, `label`, `entity`,
            `surface`, `tier`, `reason` and `tokens`.
        """
        return table.mapping_frame(self._workspace, model=model, level=level).value

    def export_table(
        self,
        output: FilePath | None = None,
        *,
        model: str | None = None,
        to: str | None = None,
        level: str = "detailed",
        dialect: str | None = None,
        from_table: str | None = None,
        **read_options: Any,
    ) -> str:
        """Write the mapping for another program. Raises IncompleteMapping while issues block.

        Args:
            output: A file to write it to, if any.
            model: Keep only this model's labels beside the gold's.
            to: "csv", "json", "sssom" or "sql". The default goes by the file's extension, or else is "csv".
            level: "detailed", "branch" or "binary": how fine the entities are.
            dialect: For SQL, the engine: "duckdb" or "spark".
            from_table: For SQL, the table of results that the query maps.
            **read_options: For SQL, the table's columns and class ids, as `analyze` takes them.

        Returns:
            The text.
        """
        return table.export_table(
            self._workspace,
            _read_options("export_table", read_options),
            None if output is None else Path(output),
            model=model,
            to=to,
            level=level,
            dialect=dialect,
            from_table=from_table,
        ).value

    def get_mapped_results_dataframe(
        self, model: str | None = None, *, level: str = "detailed", keep_tags: bool = False
    ) -> Any:
        """Give one model's rows with both sides mapped. Raises IncompleteMapping while issues block.

        Args:
            model: The model. The default is the one analysed last.
            level: "detailed", "branch" or "binary": how fine the entities are.
            keep_tags: Keep position tags, so that B-PER becomes B-NAME.

        Returns:
            The kind of frame that came in, or for a file a Polars frame. `annotation` and `prediction` are mapped, and
            the raw labels are in `original_annotation` and `original_prediction`.
        """
        return export.mapped_frame(self._workspace, model=self._or_last(model), level=level, keep_tags=keep_tags).value

    def export(
        self,
        output: FilePath,
        model: str | None = None,
        *,
        to: str | None = None,
        level: str = "detailed",
        keep_tags: bool = False,
    ) -> None:
        """Stream one model's results to a file, with both sides mapped. Raises IncompleteMapping while issues block.

        Args:
            output: The file, which is written whole or not at all.
            model: The model. The default is the one analysed last.
            to: "csv", "parquet", "jsonl" or "spans", if the file's extension doesn't say.
            level: "detailed", "branch" or "binary": how fine the entities are.
            keep_tags: Keep position tags, so that B-PER becomes B-NAME.
        """
        export.export_rows(
            self._workspace,
            [],
            ReadOptions(),
            Path(output),
            model=self._or_last(model),
            to=to,
            level=level,
            keep_tags=keep_tags,
        )

    def score(
        self,
        model: Names = (),
        *,
        auto: bool = False,
        match: str = "token",
        level: str = "detailed",
        beta: float = 1.0,
        min_overlap: float | None = None,
        strict_tags: bool = False,
        merge_adjacent: bool = False,
        min_score: float | None = None,
        by: Names = (),
        intervals: bool = False,
        samples: int = SAMPLES,
        seed: int = 0,
        fail_under: Bounds = (),
        baseline: str | None = None,
        max_drop: Bounds = (),
    ) -> Scores:
        """Rank the models. Raises IncompleteMapping while issues block.

        Args:
            model: The models to rank. The default is all of them.
            auto: Take the decisions of `auto` for this call alone.
            match: What is counted: "token", or spans that agree as "exact" or by "overlap".
            level: "detailed", "branch" or "binary": how fine the entities are.
            beta: How much more recall weighs in F than precision.
            min_overlap: Under "overlap", the share of a gold span that a prediction must cover.
            strict_tags: Discard a span that opens with a stray I- tag.
            merge_adjacent: Join neighbouring spans of one entity, on both sides.
            min_score: Drop predictions below this confidence.
            by: Break the scores down by "entity", "label", "document" or a column.
            intervals: Add 95% intervals, and test each model against the best.
            samples: How many bootstrap samples the intervals take.
            seed: The seed of those samples.
            fail_under: Floors for figures, such as `{"SSN.recall": 0.99}`.
            baseline: The model that `max_drop` compares with.
            max_drop: How much worse than the baseline a figure may be, such as `{"recall": 0.01}`.

        Returns:
            The scores, best model first. A gate that fails raises nothing: their `failed` says why.
        """
        scored = score.score(
            self._workspace,
            [],
            ReadOptions(),
            models=_names(model or ()),
            auto=auto,
            match=match,
            level=level,
            beta=beta,
            min_overlap=min_overlap,
            strict_tags=strict_tags,
            merge_adjacent=merge_adjacent,
            min_score=min_score,
            by=_names(by),
            intervals=intervals,
            samples=samples,
            seed=seed,
            fail_under=fail_under,
            baseline=baseline,
            max_drop=max_drop,
        ).value
        if scored.blocked:
            raise IncompleteMapping(scored.blocked.issues)
        return Scores(scored.outcome)

    def errors(
        self,
        model: str | None = None,
        *,
        auto: bool = False,
        entity: Names = (),
        kind: Names = (),
        context: int = errors.CONTEXT,
        match: str = "token",
        level: str = "detailed",
        min_overlap: float | None = None,
        strict_tags: bool = False,
        merge_adjacent: bool = False,
        min_score: float | None = None,
    ) -> pl.DataFrame:
        """List one model's mistakes with the words around them. Raises IncompleteMapping while issues block.

        Args:
            model: The model. The default is the one analysed last.
            auto: Take the decisions of `auto` for this call alone.
            entity: Keep only mistakes with these entities on either side.
            kind: Keep only these of "miss", "false-alarm" and "confusion".
            context: How many tokens to give on either side.
            match: What is counted, as in `score`.
            level: "detailed", "branch" or "binary": how fine the entities are.
            min_overlap: As in `score`.
            strict_tags: As in `score`.
            merge_adjacent: As in `score`.
            min_score: As in `score`.

        Returns:
            A Polars frame with a row for each mistake, commonest first, and the columns `kind`, `gold`, `predicted`,
            `text`, `count`, `tokens`, `sentence_id`, `before` and `after`. It holds your data's text.
        """
        found = errors.errors(
            self._workspace,
            [],
            ReadOptions(),
            model=self._or_last(model),
            auto=auto,
            entities=_names(entity),
            kinds=_names(kind),
            context=context,
            match=match,
            level=level,
            min_overlap=min_overlap,
            strict_tags=strict_tags,
            merge_adjacent=merge_adjacent,
            min_score=min_score,
        ).value
        if found.blocked:
            raise IncompleteMapping(found.blocked.issues)
        assert found.mistakes is not None
        return found.mistakes.rows

    def diff(self, other: CanonicalMapper | FilePath) -> Diff:
        """Compare this mapping, as the old one, with another.

        Args:
            other: The new one: a mapper, or the path of a lockfile.

        Returns:
            The decisions, entities and labels that differ, and what that does to each model's token F1.
        """
        new = other if isinstance(other, CanonicalMapper) else self.load(other)
        return diff.diff(self._workspace, new._workspace).value

    def render_html(self) -> str:
        """Make the report: one page with the scores, the mapping and its issues, and none of your data's text.

        Returns:
            The page's HTML. As the last value of a notebook's cell, it shows inline.
        """
        from presidio_map.app.report import report  # only now: the template engine is slow to load

        return report(self._workspace, [], ReadOptions()).value.page

    def __repr__(self) -> str:
        mapping = self._workspace.mapping
        blocking = sum(issue.blocks for issue in mapping.issues)
        return f"<CanonicalMapper models={list(mapping.model_names)} blocking_issues={blocking}>"

    def _or_last(self, model: str | None) -> str | None:
        return model or self._workspace.last_model

    def _resolve(self, change: Change) -> Self:
        resolved = resolve.resolve(self._workspace, change).value
        self._workspace.note(*resolved.done)
        return self


class _Log(Listener):
    def hear(self, said: Remark) -> None:
        level = logging.WARNING if said.is_warning else logging.INFO
        logging.getLogger("presidio_map").log(level, said.text)


def _optional(name: str | None) -> tuple[str, ...]:
    return () if name is None else (str(name),)


def _names(*given: Names) -> tuple[str, ...]:
    """Each of `given` is one name, or several."""
    names: list[str] = []
    for part in given:
        names += [part] if isinstance(part, str) else part
    return tuple(names)


def _read_options(method: str, given: Mapping[str, Any]) -> ReadOptions:
    unknown = given.keys() - {field.name for field in fields(ReadOptions)}
    if unknown:
        raise TypeError(f"{method}() got an unexpected keyword argument {min(unknown)!r}")
    values = dict(given)
    for name in PATH_OPTIONS:
        if values.get(name) is not None:
            values[name] = Path(values[name])
    return ReadOptions(**values)
