"""The scores that the report shows, from as many of the lockfile's results as can be read."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import TYPE_CHECKING

from presidio_map.app.inputs import is_as_analysed, map_in_memory, open_model
from presidio_map.app.models import add_setups
from presidio_map.app.workspace import Workspace
from presidio_map.core.lock import Source
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.setups import Setup
from presidio_map.core.view import Cells, View
from presidio_map.errors import InputError
from presidio_map.lockfile.paths import paths_in_options
from presidio_map.read.inputs import Input
from presidio_map.render.report.facts import DirectIdentifiers, HeldOut, RedactionFacts, TypedScores
from presidio_map.scoring import outcome
from presidio_map.scoring.answer import answer
from presidio_map.scoring.counts import confusion_of
from presidio_map.scoring.leaderboard import Leaderboard, leaderboard
from presidio_map.scoring.models import ModelsToScore, ModelToScore
from presidio_map.scoring.redaction.rules import DIRECT_RISK, RISK_FIELD, forgiven_words
from presidio_map.scoring.request import Request
from presidio_map.scoring.results import Redaction, redaction_scores
from presidio_map.scoring.sensitivity import sensitivity
from presidio_map.scoring.settings import Method
from presidio_map.scoring.warnings import warnings

if TYPE_CHECKING:
    from presidio_map.scoring.table import SumTable


@dataclass(frozen=True)
class ReadableResults:
    """By model: the rows that could be read, and for the others a clause that says why not.

    The files of the `outdated` models no longer give the lockfile's counts. Those of the `unread` were not opened.
    """

    rows: Mapping[str, tuple[Input, Cells]] = field(default_factory=dict)
    left_out: Mapping[str, str] = field(default_factory=dict)
    outdated: Sequence[str] = ()
    unread: Sequence[str] = ()


def no_results(mapping: LabelMapping, given: Sequence[Input]) -> ReadableResults:
    """For a page that is made from the counts alone."""
    fresh = {opened.name for opened in given}
    return ReadableResults(unread=[name for name in mapping.model_names if name not in fresh])


def readable_results(workspace: Workspace, mapping: LabelMapping, given: Sequence[Input]) -> ReadableResults:
    """`given` are open already. A file that has changed is left out, so that one page never mixes two runs."""
    inputs = {opened.name: opened for opened in given}
    left_out = {}
    outdated, unread = [], []
    for name in mapping.model_names:
        if name in inputs:
            continue
        source = mapping.model(name).model.source
        absence = None if name in workspace.kept else _absence(workspace, source)
        if absence:
            left_out[name] = absence
            unread.append(name)
            continue
        try:
            inputs[name] = open_model(workspace, name)
        except InputError as error:
            workspace.warn(str(error))  # not for the page, since it names folders
            left_out[name] = f"{source.path or 'its table'} can't be read"
            outdated.append(name)
    if not inputs:
        return ReadableResults({}, left_out, outdated, unread)

    fresh = map_in_memory(mapping, list(inputs.values()))
    rows = {}
    for name, opened in inputs.items():
        if not any(opened is each for each in given) and not is_as_analysed(mapping, fresh.mapping, opened):
            left_out[name] = f"{opened.source.path or 'its table'} has changed since it was analysed"
            outdated.append(name)
        elif opened.results.is_counts:
            left_out[name] = "its results hold counts alone"
        elif not opened.results.has_tokens:
            left_out[name] = "its results have labels, but no column of tokens"
        else:
            rows[name] = (opened, fresh.cells[name])
    return ReadableResults(rows, left_out, outdated, unread)


def _absence(workspace: Workspace, source: Source) -> str | None:
    """Asked first, since merely trying to read a file loads Polars."""
    if source.path is None:
        return "it was not analysed from a file"
    side_files = paths_in_options(source).values()
    for path in (source.path, *side_files):
        if not (workspace.lockfile.folder / path).exists():
            return f"{path} was not found"
    return None


def models_and_setups(
    workspace: Workspace, mapping: LabelMapping, readable: ReadableResults
) -> tuple[ModelsToScore, dict[str, str]]:
    """The models whose rows were read, and the setups made of them. Then, by setup, why each other one is left out."""
    models = {name: ModelToScore(name, mapping, rows) for name, rows in readable.rows.items()}
    left_out = {}
    for setup in mapping.decisions.setups:
        lacking = [name for name in setup.models if name not in readable.rows]
        if setup.name in mapping.model_names:
            left_out[f"the setup {setup.name}"] = "it has the name of a model"
        elif lacking:
            left_out[f"the setup {setup.name}"] = f"it needs the results of {', '.join(lacking)}"
        else:
            try:
                mapping, joined = add_setups(workspace, [setup], mapping, readable.rows)
                models |= joined
            except InputError as error:
                workspace.warn(str(error))  # not for the page, since it names folders
                left_out[f"the setup {setup.name}"] = "its models' results don't line up"
    shown = [replace(model, mapping=mapping) for model in models.values()]
    return ModelsToScore(mapping, shown), left_out


def typed_scores(
    mapping: LabelMapping, with_rows: ModelsToScore, outdated: Collection[str], scorecard: RedactionFacts | None
) -> TypedScores | None:
    """From the counts alone. `with_rows` brings the setups. The other mappings are tried on the single models only."""
    singles = [name for name in mapping.model_names if name not in outdated]
    if not singles or mapping.blocking():
        return None
    scored = with_rows.mapping
    names = list(dict.fromkeys([*singles, *with_rows.names]))
    board = leaderboard(scored, names)
    single_board = board if scored is mapping else leaderboard(mapping, singles)
    inputs = [model.rows[0] for model in with_rows.shown if model.rows]
    doubts = {model.name: (*model.warnings, *model.rows[0].warnings) for model in with_rows.shown if model.rows}
    shown = [ModelToScore(name, scored, warnings=doubts.get(name, ())) for name in names]
    cards = {model.model: model.redaction for model in scorecard.outcome.board.models} if scorecard else {}
    return TypedScores(
        board,
        answer(board, scored),
        _without_folders(warnings(ModelsToScore(scored, shown), board, whole_text=None), inputs),
        confusions={scores.model: confusion_of(scored.view(scores.model)) for scores in board.models},
        exposed={name: _exposed(card, scored.view(name)) for name, card in cards.items() if card and name in names},
        sensitivity=sensitivity(mapping, single_board) if single_board.ranked else None,
    )


def _exposed(card: Redaction, view: View) -> Counter[str]:
    """The spans that are not hidden, by the entity that their label is scored as."""
    spans: Counter[str] = Counter()
    for label, exposure in card.labels.items():
        entity = view.gold.get(label)
        if entity in view.entities:
            spans[entity] += exposure.spans - exposure.hidden
    return spans


def redaction_scorecard(to_score: ModelsToScore) -> RedactionFacts | None:
    if not to_score.shown:
        return None
    from presidio_map.scoring.redaction.curve import threshold_curve

    inputs = [model.rows[0] for model in to_score.shown if model.rows]
    method = Method(redaction=True, skip_bad_records=to_score.skips_bad_records)
    result, remarks = _redaction(to_score, inputs, method)
    if result.refusal:
        return RedactionFacts(result)

    setups = {setup.name: setup for setup in to_score.mapping.decisions.setups}
    singles = [model for model in to_score.shown if model.name not in setups]
    tables = {scores.model: scores.redaction.table for scores in result.board.models if scores.redaction}
    of_singles = {model.name: tables[model.name] for model in singles}
    halves = [_held_out(setups[name], tables[name], of_singles) for name in to_score.names if name in setups]
    return RedactionFacts(
        replace(result, warnings=_without_folders(result.warnings, inputs)),
        remarks=_without_folders([*_shared_remarks(singles), *remarks], inputs),
        forgiven=forgiven_words(method),
        curves={model.name: threshold_curve(model, method) for model in singles},
        held_out=[half for half in halves if half],
        direct=_direct_identifiers(result.board),
    )


def _held_out(setup: Setup, own: SumTable, singles: Mapping[str, SumTable]) -> HeldOut | None:
    """As `tune` reports it with no goal. None unless these are just the documents that `tune` halved."""
    from presidio_map.scoring.table import paired
    from presidio_map.scoring.tuning.goals import best_single, gain

    tables, _ = paired({setup.name: own, **singles}, "documents")
    is_unseen = own.documents.get_column("is_unseen", default=None)
    if setup.fitted_on is None or is_unseen is None or not is_unseen.any() or len(tables) < 2:
        return None
    rivals = {name: table.only(is_unseen.to_numpy()) for name, table in tables.items()}
    scores = {name: redaction_scores(table) for name, table in rivals.items()}
    own = rivals.pop(setup.name)
    rival = best_single(rivals, goals=())
    test = gain(own, rivals[rival], goals=(), seed=setup.fitted_on.seed)
    best_first = sorted(scores, key=lambda name: -(scores[name].char_f2 or 0))
    is_within_chance = test is None or not test.significant
    return HeldOut(setup.name, rival, is_within_chance, {name: scores[name] for name in best_first})


def _redaction(to_score: ModelsToScore, inputs: Sequence[Input], method: Method) -> tuple[outcome.Outcome, list[str]]:
    """With a test against chance and a slice by risk, where the files allow those."""
    has_risk_field = all(_can_slice_by_risk(*model.rows) for model in to_score.shown if model.rows)
    has_documents = all(opened.results.has_sentences for opened in inputs)
    request = Request(method, by=(RISK_FIELD,) if has_risk_field else (), intervals=has_documents)
    remarks: list[str] = []
    result = outcome.score(to_score, request, remarks.append)
    if result.refusal and request.intervals:  # the documents may only have failed to pair up
        result = outcome.score(to_score, replace(request, intervals=False), remarks.append)
    return result, remarks


def _can_slice_by_risk(opened: Input, cells: Cells) -> bool:
    """Nobody asked for that slice, so a field that is unfit for one, such as one that quotes the text, is no error."""
    from presidio_map.scoring.slices import slicer_for

    if RISK_FIELD not in opened.results.gold_fields:
        return False
    try:
        slicer_for(opened.results, cells, RISK_FIELD)
    except InputError:
        return False
    return True


def _direct_identifiers(board: Leaderboard) -> DirectIdentifiers | None:
    exposures = {}
    for model in board.models:
        slices = model.redaction.slices.get(RISK_FIELD, {}) if model.redaction else {}
        direct = [exposure for value, exposure in slices.items() if value.upper() == DIRECT_RISK]
        if len(direct) != 1:  # with two spellings, either count would leave some out
            return None
        exposures[model.model] = direct[0]
    leader = board.models[0].model
    safest = max(exposures, key=lambda name: exposures[name].protected)
    protected = {name: exposures[name].protected for name in (leader, safest)}
    return DirectIdentifiers(exposures[leader].values, protected)


def _shared_remarks(models: Sequence[ModelToScore]) -> list[str]:
    """What the reader said of every model's file, such as that some of the gold's spans need no hiding."""
    first, *others = [model.rows[0].results.remarks for model in models if model.rows]
    return [remark for remark in first if all(remark in remarks for remarks in others)]


def _without_folders(sentences: Iterable[str], inputs: Sequence[Input]) -> list[str]:
    """Each sentence once. The page goes to other people, so it names files without the folders of whoever made it."""
    paths = [str(path) for opened in inputs for path in opened.files]
    longest_first = sorted(paths, key=len, reverse=True)
    cleaned = []
    for sentence in sentences:
        for path in longest_first:
            sentence = sentence.replace(path, PurePath(path).name)
        cleaned.append(sentence)
    return list(dict.fromkeys(cleaned))
