"""The Python API: the same core as the command line, on frames."""

from __future__ import annotations

import itertools
import logging
import os
from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from presidio_map._util.files import relative_path
from presidio_map.core.analysis import Settings, analyze
from presidio_map.core.decisions.apply import resolve
from presidio_map.core.decisions.change import Change, read_target
from presidio_map.core.decisions.model import Decisions
from presidio_map.core.issues.model import Issue, IssueType
from presidio_map.core.lookup import place_on_surface
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.core.snapshot import Snapshot, drift
from presidio_map.core.view import Cells, Level
from presidio_map.errors import IncompleteMapping, PresidioMapError, choice
from presidio_map.lockfile.merge import save
from presidio_map.lockfile.store import DEFAULT_LOCKFILE, blank_lockfile, read_lockfile
from presidio_map.read.inputs import Input, map_in_memory, open_frame, open_inputs, reopen
from presidio_map.read.options import PATH_OPTIONS, ReadOptions
from presidio_map.render.commands import with_commands
from presidio_map.scoring.gates import Bounds, read_gates
from presidio_map.scoring.models import line_up
from presidio_map.scoring.outcome import score
from presidio_map.scoring.request import SAMPLES, Request
from presidio_map.scoring.settings import Match, Method
from presidio_map.taxonomy.load import load_taxonomy

if TYPE_CHECKING:
    from presidio_map.app.scores import Scores

_log = logging.getLogger("presidio_map")


class CanonicalMapper:
    """Maps the gold's labels and each model's onto one surface. Nothing is written until `save`.

    Methods that change the mapping return the mapper, and change nothing if they raise. Remarks go to the
    `presidio_map` logger.
    """

    def __init__(self, *, extend: Iterable[str | os.PathLike[str]] = ()) -> None:
        """`extend` names files with your own entities, aliases and crosswalks."""
        paths = [Path(path) for path in ([extend] if isinstance(extend, str | os.PathLike) else extend)]
        self._lockfile = blank_lockfile(Path(DEFAULT_LOCKFILE).absolute())
        decisions = Decisions(extend=tuple(relative_path(path, self._lockfile.folder) for path in paths))
        self._mapping = build_mapping(decisions, None, load_taxonomy(paths))
        self._data: dict[str, tuple[Input, Cells]] = {}
        self._last: str | None = None
        self._snapshot: Snapshot | None = None  # what `locked` compares with: a hand edit leaves it behind the audit

    @classmethod
    def load(cls, path: str | os.PathLike[str] = DEFAULT_LOCKFILE) -> Self:
        """Open a lockfile."""
        mapper = cls()
        mapper._lockfile = read_lockfile(Path(path).absolute())
        mapper._mapping, mapper._snapshot = mapper._lockfile.mapping(), mapper._lockfile.document.snapshot
        return mapper

    def save(self, path: str | os.PathLike[str] | None = None) -> None:
        """Write the lockfile: by default where it was loaded from or last saved, or else to mapping.yaml."""
        target = self._lockfile.path if path is None else Path(path).absolute()
        self._mapping, self._lockfile = save(self._mapping, self._lockfile, target)
        self._snapshot = self._mapping.snapshot

    def analyze(
        self,
        results: Any,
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
        """Count and map one model's results: a frame, or the path of a results file. The first call locks the surface.

        The keywords are the flags of `presidio-map analyze`, such as `annotation_column="truth"`.
        With `locked`, a mapping that would change raises PresidioMapError.
        """
        settings, mapping = Settings(depth, scheme, gold_scheme, fuzzy_threshold, relock, upgrade), self._mapping
        settings.check(mapping.taxonomy)
        source = self._open(results, model, _read_options(read_options))
        analysis = analyze(mapping.decisions, mapping.lock, mapping.taxonomy, [source.run], settings)
        if locked and analysis.mapping.snapshot and (reasons := drift(self._snapshot, analysis.mapping.snapshot)):
            raise PresidioMapError(f"the mapping would change: {'; '.join(reasons)}")
        self._adopt(analysis.mapping, [*source.remarks, *analysis.remarks, *analysis.upgrades])
        self._data[source.name], self._last = (source, analysis.cells[source.name]), source.name
        return self

    def map(self, targets: Mapping[str, str | None], *, model: str | None = None, in_gold: bool = False) -> Self:
        """Map labels to entities or aliases; None suppresses a label. For both sides, unless narrowed."""
        pairs = tuple((str(label), None if to is None else read_target(str(to))) for label, to in targets.items())
        return self._resolve(Change(pairs, in_gold=in_gold, models=_one(model)))

    def broaden(self, *branches: str | Iterable[str]) -> Self:
        """Score each of these branches as one entity."""
        return self._resolve(Change(broaden=tuple(name for it in branches for name in _many(it))))

    def accept(self, label: str | Iterable[str], reason: str, *, model: str | None = None) -> Self:
        """Turn a label's warning into a note, for one model or for all."""
        return self._resolve(Change(accept=_many(label), reason=reason, models=_one(model)))

    def gold_types_only(self, enabled: bool = True) -> Self:
        """Drop every predicted type that the gold doesn't annotate and that isn't accepted."""
        return self._resolve(Change(gold_types_only=enabled))

    def auto(self) -> Self:
        """Take the decisions that treat all models alike and need no judgement."""
        return self._resolve(Change(auto=True))

    def undo(self, label: str, *, model: str | None = None, in_gold: bool = False) -> Self:
        """Remove the decisions about a label or a branch."""
        return self._resolve(Change(undo=(label,), in_gold=in_gold, models=_one(model)))

    def forget(self, model: str) -> Self:
        """Remove a model, with the decisions that were about it alone."""
        self._resolve(Change(forget=(model,)))
        self._data.pop(model, None)
        self._last = next(reversed(self._data), None) if self._last == model else self._last
        return self

    def get_issues(self, model: str | None = None) -> list[Issue]:
        """The gold's issues and one model's, gravest first: by default the model analysed last, or else all."""
        path = self._lockfile.path
        lockfile = (path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path).as_posix()
        return [with_commands(issue, lockfile) for issue in self._mapping.issues_of(*_one(model or self._last))]

    def get_mapping(self, entity: str | None = None, *, model: str | None = None, in_gold: bool = False) -> Any:
        """The name that the label `entity` is scored under, or None; with no label, a dict of them all.

        Where the gold and the model share a label, the model's counts, unless `in_gold`.
        """
        models = [self._mapping.model(name) for name in _one(model or self._last) or self._mapping.model_names]
        rows = [*(self._mapping.projection.gold.values() if self._mapping.projection else ())]
        rows += [row for it in models for row in (*it.later_gold, *(() if in_gold else it.predicted.values()))]
        if entity is not None:
            return place_on_surface(entity, rows, self._mapping, model or self._last, in_gold)
        if unresolved := [issue for issue in self.get_issues(model) if issue.type is IssueType.UNRESOLVED]:
            raise IncompleteMapping(unresolved)
        return {row.label: row.surface for row in rows}

    def get_mapped_results_dataframe(
        self, model: str | None = None, *, level: str = "detailed", keep_tags: bool = False
    ) -> Any:
        """One model's rows with both sides mapped, in the kind of frame that came in; Polars for a file.

        `level` is detailed, branch or binary. Raises IncompleteMapping while issues block.
        """
        name, chosen = self._mapping.only_model(model or self._last), choice(Level, level, "level")
        mapping = self._mapping
        if name in self._data:
            source, cells = self._data[name]
        else:
            source = reopen(mapping.model(name).model, self._lockfile.folder)
            analysis = map_in_memory(mapping, [source])
            mapping, cells = analysis.mapping, analysis.cells[name]
        mapping.require_settled(name, level=chosen)
        for caveat in mapping.caveats(name):
            _log.warning(caveat)
        return source.mapped_frame(mapping.view(name, chosen).relabelling(cells, keep_tags), keep_tags)

    def score(
        self,
        model: str | Iterable[str] = (),
        *,
        auto: bool = False,
        match: str = "token",
        level: str = "detailed",
        beta: float = 1.0,
        min_overlap: float | None = None,
        strict_tags: bool = False,
        merge_adjacent: bool = False,
        min_score: float | None = None,
        by: str | Iterable[str] = (),
        intervals: bool = False,
        samples: int = SAMPLES,
        seed: int = 0,
        fail_under: Bounds = (),
        baseline: str | None = None,
        max_drop: Bounds = (),
    ) -> Scores:
        """Rank the models named, or all. Raises IncompleteMapping while issues block.

        The keywords are the flags of `presidio-map score`. A gate, such as `fail_under={"SSN.recall": 0.99}`, raises
        nothing when it fails: the result's `failed` says why.
        """
        from presidio_map.app.scores import Scores

        def open_model(name: str) -> Input:
            it = self._mapping.model(name).model
            if name not in self._data:
                return reopen(it, self._lockfile.folder)
            return replace(self._data[name][0], source=it.source)  # saving elsewhere respells its path

        chosen = choice(Match, match, "match"), choice(Level, level, "level")
        method = Method(*chosen, float(beta), min_overlap, strict_tags, merge_adjacent, min_score)
        names, parts = _many(model or ()), _many(by)
        request = Request(method, parts, intervals, samples, seed, read_gates(fail_under, max_drop), baseline)
        to_score = line_up(self._mapping, names, [], request, open_model, _log.warning, auto)
        return Scores(score(to_score, request, _log.warning))

    def render_html(self) -> str:
        """The page that `presidio-map report` writes. As the last value of a notebook's cell, it shows inline."""
        from presidio_map.lockfile.verdict import Verdict
        from presidio_map.render.report.page import render_report

        return render_report(Verdict(self._mapping, replace(self._lockfile, path=Path(self._lockfile.path.name))))

    def __repr__(self) -> str:
        blocking = sum(issue.blocks for issue in self._mapping.issues)
        return f"<CanonicalMapper models={list(self._mapping.model_names)} blocking_issues={blocking}>"

    def _open(self, results: Any, model: str | None, options: ReadOptions) -> Input:
        if isinstance(results, str | os.PathLike):
            lock, folder = self._mapping.lock, self._lockfile.folder
            return open_inputs([os.fspath(results)], _one(model), options, lock, folder, known=False)[0]
        numbered = (f"model-{number}" for number in itertools.count(1))
        name = str(model) if model else next(name for name in numbered if name not in self._mapping.model_names)
        return open_frame(results, name, options)

    def _resolve(self, change: Change) -> Self:
        resolution = resolve(self._mapping, change)
        self._adopt(resolution.mapping, resolution.done)
        for warning in resolution.warnings:
            _log.warning(warning)
        return self

    def _adopt(self, mapping: LabelMapping, remarks: Iterable[str]) -> None:
        for remark in (*remarks, *mapping.news(self._snapshot)):
            _log.info(remark)
        self._mapping, self._snapshot = mapping, mapping.snapshot


def _one(name: str | None) -> tuple[str, ...]:
    return () if name is None else (str(name),)


def _many(names: str | Iterable[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def _read_options(given: Mapping[str, Any]) -> ReadOptions:
    if unknown := given.keys() - {option.name for option in fields(ReadOptions)}:
        raise TypeError(f"analyze() got an unexpected keyword argument {min(unknown)!r}")
    paths: dict[str, Any] = {key: Path(given[key]) for key in PATH_OPTIONS if given.get(key) is not None}
    return ReadOptions(**{**given, **paths})
