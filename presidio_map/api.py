"""The Python API. Each method hands its arguments to one job of the application layer, as each command does."""

from __future__ import annotations

import inspect
import logging
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from presidio_map._util.caller import option
from presidio_map._util.options import Options, all_flags_of, as_path, as_texts
from presidio_map._util.phrases import listed
from presidio_map._util.records import RecordList
from presidio_map.app import export, mistakes
from presidio_map.app.analyze import AnalyzeOptions, analyze
from presidio_map.app.compare import compare, named_lockfiles
from presidio_map.app.decisions import issues, questions_with_commands, resolve, with_their_commands
from presidio_map.app.diff import diff
from presidio_map.app.export import ExportOptions
from presidio_map.app.lookup import PRESIDIO_SCHEME, LookupOptions, all_scored_as, lookup, scored_as
from presidio_map.app.mistakes import ErrorOptions
from presidio_map.app.perturb import Perturbed, PerturbOptions, perturb
from presidio_map.app.redact import Redacted, RedactOptions, RedactorOptions, deployment, redact
from presidio_map.app.report import report
from presidio_map.app.results import DatasetScores, Diff, Scores, Tuning
from presidio_map.app.review import ReviewOptions, ReviewPage, review
from presidio_map.app.run import DetectorRun, RunOptions, run
from presidio_map.app.score import score
from presidio_map.app.taxonomy import BrowseOptions, browse, schema
from presidio_map.app.translate import TranslateOptions, translate
from presidio_map.app.tune import TuneOptions, tune
from presidio_map.app.workspace import Listener, Remark, Workspace
from presidio_map.core.decisions.change import Change, read_target
from presidio_map.core.issues.issue import IncompleteMapping, Issue
from presidio_map.core.questions.question import Question
from presidio_map.errors import InputError, PresidioMapError
from presidio_map.lockfile.store import DEFAULT_LOCKFILE
from presidio_map.read.options import InMemory, ReadOptions
from presidio_map.render.labels import lookup_json, presidio_settings, taxonomy_json
from presidio_map.scoring.request import SAMPLES, Request
from presidio_map.scoring.settings import Method

if TYPE_CHECKING:
    import polars as pl

    from presidio_map.app.redactor import Redactor

FilePath = str | os.PathLike[str]
Names = str | Iterable[str]
Limits = Mapping[str, float] | Names  # as in {"recall": 0.9} or "recall=0.9"
Thresholds = float | Mapping[str, float] | Sequence[float | str] | None
_Method = TypeVar("_Method", bound=Callable[..., Any])


def _described(kind: type[Options]) -> Callable[[_Method], _Method]:
    """Adds the help of these options to a method's `Args`, for each keyword that isn't there already."""

    def describe(method: _Method) -> _Method:
        docstring = inspect.getdoc(method) or ""
        helps = {own.name: own.flag.help for own in all_flags_of(kind)}
        names = [name for name in inspect.signature(method).parameters if f"\n    {name}: " not in docstring]
        lines = "".join(f"\n    {name}: {helps[name]}" for name in names if name in helps)
        about, returns, result = docstring.partition("\n\nReturns:")
        heading = "" if "Args:" in about else "\n\nArgs:"
        method.__doc__ = about + heading + lines + returns + result
        return method

    return describe


class _Log(Listener):
    def hear(self, said: Remark) -> None:
        level = logging.WARNING if said.is_warning else logging.INFO
        logging.getLogger("presidio_map").log(level, said.text)


class CanonicalMapper:
    """Maps the labels of a dataset (the gold) and of each model onto one set of entities, and scores the models.

    Nothing is written until `save`. A method that changes the mapping returns the mapper, and changes nothing if it
    raises. Remarks go to the `presidio_map` logger.

    *Results* are a path, a frame, or what `run` returned, or a list of those.

    Example:
        mapper = CanonicalMapper().analyze("presidio.csv").analyze("spacy.csv").auto()
        print(mapper.score())
    """

    def __init__(self, *, extend: Iterable[FilePath] = ()) -> None:
        """Start with no decisions and no models.

        Args:
            extend: Files with your own entities, aliases, crosswalks and shapes of spans.
        """
        self._workspace = Workspace.empty([as_path("extend", path) for path in _each(extend)], _Log())

    @classmethod
    def load(cls, path: FilePath = DEFAULT_LOCKFILE) -> Self:
        """Open a lockfile.

        Args:
            path: The lockfile.

        Returns:
            A mapper with its decisions and its models.
        """
        mapper = cls()
        mapper._workspace = Workspace.load(as_path("path", path).absolute(), _Log())
        return mapper

    def save(self, path: FilePath | None = None) -> None:
        """Write the lockfile.

        Saving to the file that was loaded keeps what others have written there since. It is refused if you both
        analysed results, and lock different gold. Any other lockfile is replaced, decisions and all.

        Args:
            path: Where to write. The default is where it was loaded from or last saved, or else mapping.yaml.
        """
        self._workspace.save(None if path is None else as_path("path", path).absolute())

    @_described(RunOptions)
    def run(
        self,
        gold: Any,
        detector: Any,
        output: FilePath,
        *,
        python: FilePath | Iterable[FilePath] = (),
        language: str = "en",
        timeout: float | None = None,
        **read_options: Any,
    ) -> RecordList[DetectorRun]:
        """Run detectors on texts, each in a process of its own. An unfinished run is resumed.

        Args:
            gold: The texts, with labels or without: a file, a folder, a frame, or a list of files.
            detector: A spec such as "presidio" or "bert=hf:dslim/bert-base-NER", or a function from a text to its
                findings, which runs in this process. Several go in a list, or in a dict by their names.
            output: The folder for the results, which gets NAME.jsonl for each detector.
            **read_options: How to read the texts, as `analyze` takes them.

        Returns:
            What each detector did, to give to `analyze`. A document that fails raises nothing: see `failures`.
        """
        options, read = RunOptions.among(locals()), _reading(read_options)
        runs = run(
            self._workspace, _one_source("gold", gold), _detectors(detector), as_path("output", output), options, read
        )
        return RecordList(runs)

    @_described(ReviewOptions)
    def review(
        self,
        texts: Any,
        results: Any,
        output: FilePath,
        *,
        n: int | None = None,
        seed: int | None = None,
        entities: Names = (),
        to: str | None = None,
        port: int = 0,
        **read_options: Any,
    ) -> ReviewPage:
        """Start the page on which you label a random sample of your texts. It returns at once.

        Args:
            texts: As `run` takes them.
            results: The detectors' results on those texts, which become suggestions.
            output: The gold to write, or to go on with.
            **read_options: How to read the texts, as `analyze` takes them.

        Returns:
            The page. Open its `url`, and then give it as the `gold` of `score` or `tune`.
        """
        options, source = ReviewOptions.among(locals()), _one_source("texts", texts)
        return review(
            self._workspace, source, _each(results), as_path("output", output), options, _reading(read_options)
        )

    @_described(PerturbOptions)
    def perturb(
        self, gold: Any, output: FilePath, *, variant: Names = (), seed: int = 0, **read_options: Any
    ) -> Perturbed:
        """Write each document again in several variants, with its gold moved to fit.

        Args:
            gold: A file, a folder, a frame, or a list of files.
            output: The new gold, as JSON Lines.
            **read_options: How to read the gold, as `analyze` takes them.

        Returns:
            What was written, to give to `run`.
        """
        options, source = PerturbOptions.among(locals()), _one_source("gold", gold)
        return perturb(self._workspace, source, as_path("output", output), options, _reading(read_options))

    @_described(AnalyzeOptions)
    def analyze(
        self,
        results: Any = None,
        model: Names | None = None,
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
        """Count models' results, and identify their labels. The first call also locks the gold.

        Args:
            results: A frame may be from Polars, pandas, DuckDB or Spark. Only `upgrade` needs no results.
            model: A name for each. The default is the file's stem, or for frames model-1, model-2 and so on.
            locked: Raise PresidioMapError if the mapping would change.
            **read_options: How to read the results, such as `gold="gold.jsonl"` or `annotation_column="truth"`.

        Returns:
            The mapper.
        """
        options = AnalyzeOptions.among(locals())
        analysed = analyze(self._workspace, _each(results), options, _reading(read_options, _each(results)))
        if analysed.verdict.drift:
            raise PresidioMapError(f"the mapping would change: {'; '.join(analysed.verdict.drift)}")
        self._workspace.note(*analysed.upgrades)
        return self

    def get_issues(self, model: str | None = None) -> RecordList[Issue]:
        """List the gold's issues and one model's.

        Args:
            model: The model. The default is the one analysed last or, if this mapper has analysed none, all.

        Returns:
            The issues, gravest first. Their options' commands work on the mapper's lockfile, so `save` first.
        """
        verdict = issues(self._workspace, models=as_texts(self._or_last(model)))
        return RecordList(with_their_commands(self._workspace, verdict.issues))

    def get_decisions(self, model: str | None = None) -> RecordList[Question]:
        """List the open decisions. Each is a question that settles one or more issues.

        Args:
            model: Only those about the gold and this model. The default is all the models.

        Returns:
            Those that block, the weightiest first, and then the optional ones. Each option says what every model
            would gain or lose. Its command works on the mapper's lockfile, so `save` first.
        """
        verdict = issues(self._workspace, models=as_texts(model))
        return RecordList(questions_with_commands(self._workspace, verdict))

    def map(self, targets: Mapping[str, str | None], *, model: str | None = None, in_gold: bool = False) -> Self:
        """Say what labels mean. This holds for the gold and for every model, unless you narrow it.

        Args:
            targets: For each label an entity or an alias, "O" for ordinary text, or None to drop the label.
            model: Decide for this model's predictions only.
            in_gold: Decide for the gold only.

        Returns:
            The mapper.
        """
        if not isinstance(targets, Mapping):
            raise InputError(
                f"`targets` can't be a {type(targets).__name__}", 'Give a dict, such as {"PER": "PERSON"}.'
            )
        pairs = []
        for label, target in targets.items():
            pairs.append((str(label), None if target is None else read_target(str(target))))
        return self._resolve(Change(targets=tuple(pairs), in_gold=in_gold, models=as_texts(model)))

    def broaden(self, *branches: Names) -> Self:
        """Score each of these branches of the taxonomy as one entity.

        Args:
            *branches: Names of branches, such as "LOCATION".

        Returns:
            The mapper.
        """
        return self._resolve(Change(broaden=_names(branches)))

    def split(self, *entities: Names) -> Self:
        """Score the children of each of these entities apart. It is the opposite of `broaden`.

        Args:
            *entities: Names of entities, such as "FINANCIAL".

        Returns:
            The mapper.
        """
        return self._resolve(Change(split=_names(entities)))

    def credit(self, label: Names, *, model: str | None = None) -> Self:
        """Count a predicted label as a hit on every entity that its scheme means by it.

        Args:
            label: One label, such as "account_number", or several.
            model: Credit it for this model only.

        Returns:
            The mapper.
        """
        return self._resolve(Change(credit=as_texts(label), models=as_texts(model)))

    def accept(self, label: Names, reason: str, *, model: str | None = None) -> Self:
        """Turn a label's warning into a note, so that it no longer blocks.

        Args:
            label: One label, or several.
            reason: Why that is acceptable. The lockfile keeps it for reviewers.
            model: Accept it for this model only.

        Returns:
            The mapper.
        """
        return self._resolve(Change(accept=as_texts(label), reason=reason, models=as_texts(model)))

    def gold_types_only(self, enabled: bool = True) -> Self:
        """Drop every predicted type that the gold doesn't annotate, unless it is accepted.

        Args:
            enabled: False stops dropping them.

        Returns:
            The mapper.
        """
        return self._resolve(Change(gold_types_only=enabled))

    def freeze_gold(self, enabled: bool = True) -> Self:
        """Require the gold to stay as it is. Results whose gold has other counts then block.

        Args:
            enabled: False lets the gold change again.

        Returns:
            The mapper.
        """
        return self._resolve(Change(freeze_gold=enabled))

    def auto(self) -> Self:
        """Broaden the branches that are ambiguous, and drop the predicted types that the gold lacks.

        Returns:
            The mapper.
        """
        return self._resolve(Change(auto=True))

    def undo(self, label: str, *, model: str | None = None, in_gold: bool = False) -> Self:
        """Remove the decisions about a label or an entity.

        Args:
            label: The label. An entity's own name also ends its broadening or its split.
            model: Remove only those for this model.
            in_gold: Remove only those for the gold.

        Returns:
            The mapper.
        """
        return self._resolve(Change(undo=as_texts(label), in_gold=in_gold, models=as_texts(model)))

    def forget(self, model: str) -> Self:
        """Remove a model, with the decisions that were about it alone.

        Args:
            model: The model's name.

        Returns:
            The mapper.
        """
        return self._resolve(Change(forget=as_texts(model)))

    def _resolve(self, change: Change) -> Self:
        resolved = resolve(self._workspace, change)
        self._workspace.note(*resolved.done)
        return self

    @_described(Request)
    def score(
        self,
        model: Any = (),
        *,
        setup: Names | Tuning = (),
        auto: bool = False,
        match: str = "token",
        level: str = "detailed",
        beta: float = 1.0,
        min_overlap: float | None = None,
        strict_tags: bool = False,
        merge_adjacent: bool = False,
        min_iou: float | None = None,
        flatten: bool = False,
        min_score: Thresholds = None,
        unmapped: bool = False,
        redaction: bool = False,
        forgive: Names | None = None,
        rank_by: str | None = None,
        by: Names = (),
        intervals: bool = False,
        samples: int = SAMPLES,
        seed: int = 0,
        sensitivity: bool = False,
        fail_under: Limits = (),
        fail_over: Limits = (),
        baseline: str | None = None,
        max_drop: Limits = (),
        no_new_leaks: bool = False,
        **read_options: Any,
    ) -> Scores:
        """Rank the models. Raises IncompleteMapping while issues block.

        A gate or a threshold is a text, as on the command line, or a dict such as `{"SSN.recall": 0.99}`.

        Args:
            model: The names of the models to rank, or results to read for this call. The default is every model.
            **read_options: How to read those results, as `analyze` takes them.

        Returns:
            The scores, best model first. A gate that fails raises nothing: their `failed` says why.
        """
        model, results = self._names_or_results(model)
        setup = [_setup_name(each) for each in _each(setup)]
        outcome, blocked = score(self._workspace, results, Request.among(locals()), _reading(read_options, results))
        if blocked:
            raise IncompleteMapping(blocked.issues)
        self._workspace.warn(*outcome.warnings)
        return Scores(outcome)

    @_described(ErrorOptions)
    def errors(
        self,
        model: str | None = None,
        *,
        setup: str | None = None,
        against: Any = None,
        auto: bool = False,
        entity: Names = (),
        kind: Names = (),
        context: int = 5,
        match: str = "token",
        level: str = "detailed",
        min_overlap: float | None = None,
        min_iou: float | None = None,
        flatten: bool = False,
        strict_tags: bool = False,
        merge_adjacent: bool = False,
        min_score: Thresholds = None,
        unmapped: bool = False,
        redaction: bool = False,
        forgive: Names | None = None,
    ) -> pl.DataFrame:
        """List one model's mistakes with the words around them. Raises IncompleteMapping while issues block.

        Args:
            model: The model. The default is the one analysed last.
            against: An older model's name, or its results. Only mistakes that it doesn't make are listed.

        Returns:
            A Polars frame with a row for each mistake, commonest first, and the columns `kind`, `gold`, `predicted`,
            `text`, `count`, `tokens`, `sentence_id`, `before` and `after`. It holds your data's text.
        """
        model = model if setup else self._or_last(model)
        found = mistakes.errors(self._workspace, [], ErrorOptions.among(locals()), _reading({}, [against]), against)
        if found.blocked:
            raise IncompleteMapping(found.blocked.issues)
        assert found.mistakes is not None
        if found.mistakes.against:
            self._workspace.warn(found.mistakes.fixed_sentence)
        return found.mistakes.to_frame()

    @_described(TuneOptions)
    def tune(
        self,
        model: Any = (),
        *,
        goal: Limits = (),
        save: str | None = None,
        seed: int = 0,
        repeats: bool = True,
        forgive: Names | None = None,
        **read_options: Any,
    ) -> Tuning:
        """Choose the models, labels and thresholds that redact best. No issue blocks this.

        Args:
            model: The names of the models to choose among, or their results. The default is every model.
            goal: Shares to prove while masking as little else as can be, such as `{"hidden_share": 0.85}`.
            save: Keep the setup under this name, for `score(setup=...)`. The mapper's `save` then writes it too.
            **read_options: How to read those results, as `analyze` takes them.

        Returns:
            The setup and its figures. A goal that can't be proven raises nothing: `failed` says what is lacking.
        """
        model, results = self._names_or_results(model)
        return tune(self._workspace, results, TuneOptions.among(locals()), _reading(read_options, results))

    @_described(RedactOptions)
    def redact(
        self,
        texts: Any,
        output: FilePath,
        setup: str | Tuning | None = None,
        *,
        detector: Any = (),
        style: str = "entity",
        text_column: Names = (),
        keep: Names = (),
        jobs: int | None = None,
        python: FilePath | Iterable[FilePath] = (),
        timeout: float | None = None,
        **read_options: Any,
    ) -> Redacted:
        """Run a setup's detectors, and write the texts again with the findings masked.

        Args:
            texts: A file, a folder, a frame, or a list of files.
            output: The new file or folder, which is written whole or not at all.
            detector: As `run` takes them, for the models that a lockfile alone never starts.
            text_column: The fields to redact, if not the usual one.
            **read_options: How to read the texts, as `analyze` takes them.

        Returns:
            What was written and what was left out. A document that fails raises nothing: see `failures`.
        """
        options = RedactOptions.among(locals() | {"setup": _setup_name(setup), "text_columns": text_column})
        source, path = _one_source("texts", texts), as_path("output", output)
        return redact(self._workspace, source, _detectors(detector), path, options, _reading(read_options))

    @_described(RedactorOptions)
    def redactor(
        self,
        setup: str | Tuning | None = None,
        *,
        detector: Any = (),
        style: str = "entity",
        python: FilePath | Iterable[FilePath] = (),
        timeout: float | None = None,
    ) -> Redactor:
        """Make a setup into a function from text to text, which can be pickled.

        Args:
            detector: As `run` takes them, for the models that a lockfile alone never starts.

        Returns:
            The function. It raises DetectorFailed, and gives no text, if a detector fails. Its `many` takes a list of
            texts, and is much quicker than a loop. Its `close` stops the detectors.
        """
        from presidio_map.app.redactor import Redactor

        options = RedactorOptions.among(locals() | {"setup": _setup_name(setup)})
        return Redactor(deployment(self._workspace, _detectors(detector), options))

    def render_html(
        self, results: Any = None, *, scorecard: bool = True, redaction: bool = False, **read_options: Any
    ) -> str:
        """Make the report: one page that says which model is best, what leaks and why. It holds no token text.

        Args:
            results: Results to show beside the analysed ones.
            redaction: Show only what leaks, and ask nothing about labels.
            **read_options: How to read those results, as `analyze` takes them.
            scorecard: Read the models' results again, to show what redaction would leave readable. Without it, the
                page is made from the counts alone.

        Returns:
            The page's HTML. As the last value of a notebook's cell, it shows inline.
        """
        return report(
            self._workspace,
            _each(results),
            _reading(read_options, _each(results)),
            scorecard=scorecard,
            redaction=redaction,
        ).page

    @classmethod
    @_described(Request)
    def compare(
        cls,
        datasets: Mapping[str, CanonicalMapper | FilePath] | Iterable[FilePath],
        *,
        model: Names = (),
        setup: Names = (),
        auto: bool = False,
        redaction: bool = False,
        rank_by: str | None = None,
        by: Names = (),
        fail_under: Limits = (),
        fail_over: Limits = (),
        **counting: Any,
    ) -> DatasetScores:
        """Put several datasets in one table, each with its own mapping.

        Args:
            datasets: Their lockfiles, each named after its folder. Or a dict from a name to a lockfile or a mapper.
            model: The models and setups to show. The default is all.
            setup: Hold the gates to this setup alone.
            by: "entity" adds each entity's recall, at a depth that the datasets share.
            **counting: What is counted, as `score` takes it, such as `match="exact"`.

        Returns:
            The table. Open issues and gates that fail raise nothing: `failed` says why.
        """
        request = replace(Request.among(locals()), method=Method.exactly({"redaction": redaction, **counting}))
        if not isinstance(datasets, Mapping):
            datasets = named_lockfiles([str(as_path("datasets", path)) for path in _each(datasets)])
        mappers = {
            name: each if isinstance(each, CanonicalMapper) else cls.load(each) for name, each in datasets.items()
        }
        return compare({str(name): mapper._workspace for name, mapper in mappers.items()}, request)

    def diff(self, other: CanonicalMapper | FilePath) -> Diff:
        """Compare this mapping, as the old one, with another.

        Args:
            other: The new one: a mapper, or the path of a lockfile.

        Returns:
            The decisions, entities and labels that differ, and what that does to each model's token F1.
        """
        new = other if isinstance(other, CanonicalMapper) else self.load(other)
        return diff(self._workspace, new._workspace)

    @_described(ExportOptions)
    def get_mapped_results_dataframe(
        self, model: str | None = None, *, level: str = "detailed", keep_tags: bool = False
    ) -> Any:
        """Give one model's rows with both sides mapped. Raises IncompleteMapping while issues block.

        Args:
            model: The model. The default is the one analysed last.

        Returns:
            The kind of frame that came in, or for a file a Polars frame. `annotation` and `prediction` are mapped, and
            the raw labels are in `original_annotation` and `original_prediction`.
        """
        model = self._or_last(model)
        return export.mapped_frame(self._workspace, ExportOptions.among(locals()))

    @_described(ExportOptions)
    def export(
        self,
        output: FilePath,
        model: str | None = None,
        *,
        setup: str | None = None,
        to: str | None = None,
        level: str = "detailed",
        keep_tags: bool = False,
        python: FilePath | Iterable[FilePath] = (),
    ) -> None:
        """Stream one model's results to a file, with both sides mapped. Raises IncompleteMapping while issues block.

        Args:
            output: The file, which is written whole or not at all.
            model: The model. The default is the one analysed last.
        """
        model = model if setup else self._or_last(model)
        export.export_rows(self._workspace, [], as_path("output", output), ExportOptions.among(locals()), ReadOptions())

    @_described(ExportOptions)
    def mapping_table(self, model: str | None = None, *, level: str = "detailed") -> pl.DataFrame:
        """Give the whole mapping as a table. Raises IncompleteMapping while issues block.

        Args:
            model: Keep only this model's labels beside the gold's. The default is every model's.

        Returns:
            A Polars frame with a row for each label on each side, and the columns `side`, `model`, `label`, `entity`,
            `surface`, `tier`, `reason` and `tokens`.
        """
        return export.mapping_frame(self._workspace, ExportOptions.among(locals()))

    @_described(ExportOptions)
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
            **read_options: For SQL, the table's columns and class ids, as `analyze` takes them.

        Returns:
            The text.
        """
        path = None if output is None else as_path("output", output)
        return export.export_table(self._workspace, path, ExportOptions.among(locals()), _reading(read_options))

    @_described(TranslateOptions)
    def translate(
        self,
        file: FilePath,
        output: FilePath,
        *,
        into: str | None = None,
        level: str = "detailed",
        scheme: str | None = None,
        drop_unmatched: bool = False,
        model: str | None = None,
        in_gold: bool = False,
        **read_options: Any,
    ) -> dict[str, str | None]:
        """Write a dataset or a detector's output again with other labels, in its own form and with its tags.

        Raises UnmatchedLabels, and writes nothing, if a label has no entity or no place in the scheme.

        Args:
            file: A file or a folder with one side only. It needn't have been analysed.
            output: The new file or folder, which is written whole or not at all.
            **read_options: How to read the file, as `analyze` takes them.

        Returns:
            Each label of the file, less its tag, with what it became. That is None for one that was dropped.
        """
        options, read = TranslateOptions.among(locals()), _reading(read_options)
        return translate(self._workspace, as_path("file", file), as_path("output", output), options, read)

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
            return all_scored_as(self._workspace, model=model, in_gold=in_gold)
        return scored_as(self._workspace, entity, model=model, in_gold=in_gold)

    @_described(LookupOptions)
    def lookup(
        self,
        labels: Names = (),
        *,
        from_file: FilePath | None = None,
        scheme: str | None = None,
        into: str | None = None,
        drop_unmatched: bool = False,
        fuzzy_threshold: float | None = None,
    ) -> RecordList[dict[str, Any]]:
        """Find where labels land and why, with no results. The overrides for both sides apply.

        Args:
            labels: One label, or the labels of one column, with or without tags.

        Returns:
            A dict for each label, with `label`, `entity`, `path`, `tier`, `reason` and `suggestions`. With `into`,
            it also has `into` and `into_reason`.
        """
        return RecordList(lookup_json(lookup(self._workspace, as_texts(labels), LookupOptions.among(locals()))))

    @_described(LookupOptions)
    def presidio_configuration(
        self,
        labels: Names = (),
        *,
        from_file: FilePath | None = None,
        scheme: str | None = None,
        drop_unmatched: bool = False,
        fuzzy_threshold: float | None = None,
    ) -> dict[str, Any]:
        """Map a model's labels to Presidio's, to put the model behind Presidio.

        Args:
            labels: The model's labels, with or without tags.
            drop_unmatched: Have Presidio ignore a label that is unresolved or has no place, which otherwise raises
                InputError.

        Returns:
            The keywords for Presidio's NerModelConfiguration: `model_to_presidio_entity_mapping`, and
            `labels_to_ignore` if any label is dropped.
        """
        options = replace(LookupOptions.among(locals()), into=PRESIDIO_SCHEME)
        found = lookup(self._workspace, as_texts(labels), options)
        if found.failed:
            fix = f"Map each to an entity that Presidio has, or pass {option('drop_unmatched', True)}."
            raise InputError(f"Presidio has no label for {listed(found.unmatched)}", fix)
        return presidio_settings(found)

    @_described(BrowseOptions)
    def taxonomy(
        self, entity: str | None = None, *, scheme: str | None = None, coverage: bool = False, check: bool = False
    ) -> dict[str, Any]:
        """Browse the hierarchy and the crosswalks. Give at most one argument; with none, you get every entity.

        Args:
            entity: Describe this entity, by its name or an alias.

        Returns:
            What `presidio-map taxonomy --format json` prints, as a dict.
        """
        options = BrowseOptions.among(locals())
        return taxonomy_json(browse(self._workspace, None if entity is None else str(entity), options))

    def schema(self) -> dict[str, Any]:
        """Describe the lockfile for an editor.

        Returns:
            Its JSON Schema, which offers the entities of this mapper's taxonomy.
        """
        return schema(self._workspace)

    def _or_last(self, model: str | None) -> str | None:
        return model or self._workspace.last_model

    def _names_or_results(self, given: Any) -> tuple[list[Any], list[Any]]:
        """One of the two is empty. A text is a model's name, unless no model has it and it names a file."""
        known = {*self._workspace.mapping.model_names, *(setup.name for setup in self._workspace.decisions.setups)}
        items = _each(given)
        are_names = all(isinstance(item, str) and (item in known or not os.path.exists(item)) for item in items)  # noqa: PTH110
        return (items, []) if are_names else ([], items)

    def __repr__(self) -> str:
        mapping = self._workspace.mapping
        blocking = sum(issue.blocks for issue in mapping.issues)
        return f"<CanonicalMapper models={list(mapping.model_names)} blocking_issues={blocking}>"


def _each(given: Any) -> list[Any]:
    """A list, a set or a generator is several things. Anything else, such as a frame, is one."""
    if given is None:
        return []
    return list(given) if isinstance(given, list | tuple | Set | Iterator) else [given]


def _names(groups: Iterable[Names]) -> tuple[str, ...]:
    return tuple(name for group in groups for name in as_texts(group))


def _setup_name(given: Any) -> Any:
    """What `tune` returned stands for the setup that it saved."""
    return given.setup.name if isinstance(given, Tuning) else given


def _detectors(given: Any) -> list[Any]:
    return list(given.items()) if isinstance(given, Mapping) else _each(given)


def _one_source(name: str, given: Any) -> Path | InMemory:
    """A list of files is one corpus."""
    items = _each(given)
    if len(items) == 1 and not isinstance(items[0], str | os.PathLike):
        return InMemory(items[0])
    paths = [as_path(name, item) for item in items]
    return paths[0] if len(paths) == 1 else InMemory(paths)


def _reading(keywords: Mapping[str, Any], results: Sequence[Any] = ()) -> ReadOptions:
    """What `run` returned knows its gold, unless another is given."""
    given = dict(keywords)
    gold = given.pop("gold", None)
    run = next((each for each in results if isinstance(each, DetectorRun)), None)
    if gold is None and run is not None:
        return replace(run.read, **ReadOptions.exactly(given).given)
    source = None if gold is None else _one_source("gold", gold)
    if isinstance(source, InMemory):
        return replace(ReadOptions.exactly(given), gold_frame=source)
    return ReadOptions.exactly(given | {"gold": source})
