"""The job `errors`: one model's mistakes, with the words around them."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from presidio_map._util.caller import job, option
from presidio_map._util.options import Options, Texts, flag
from presidio_map._util.phrases import listed
from presidio_map.app.models import Blocked, blocked_by, gather_models, is_setup, setup_as_model
from presidio_map.app.workspace import Workspace, as_job
from presidio_map.core.issues.issue import IncompleteMapping
from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import Level, View
from presidio_map.errors import InputError, choice
from presidio_map.read.options import ReadOptions
from presidio_map.scoring.gates import scored_entity, spelling_key
from presidio_map.scoring.models import ModelsToScore, ModelToScore
from presidio_map.scoring.request import Request, auto_flag
from presidio_map.scoring.same_gold import token_difference
from presidio_map.scoring.settings import Match, Method, MistakeKind
from presidio_map.scoring.warnings import idle_thresholds, of_excused_gold

if TYPE_CHECKING:
    from presidio_map.scoring.mistakes.listing import Mistakes
    from presidio_map.scoring.spans.rows import Rows

LISTING = "What to list"
_MOST_CONTEXT = 100


@dataclass(frozen=True)
class Errors:
    """There are `mistakes`, or else `blocked` says why not."""

    model: str
    mistakes: Mistakes | None = None
    blocked: Blocked | None = None


@dataclass(frozen=True)
class ErrorOptions(Options):
    method: Method = field(default_factory=Method)
    model: str | None = flag(None, "The model, or the name for the file.", "NAME", offers="models")
    setup: str | None = flag(None, "A setup, in place of a model.", "NAME")
    auto: bool = auto_flag()
    entity: Texts = flag((), "Only mistakes with this entity on a side.", "NAME", offers="entities")
    kind: Texts = flag((), f"Only mistakes of this kind: {', '.join(MistakeKind)}.", "KIND", LISTING)
    context: int = flag(5, "The tokens shown on either side.", "N", LISTING)


@as_job
def errors(
    workspace: Workspace, results: Sequence[Any], options: ErrorOptions, read: ReadOptions, against: Any = None
) -> Errors:
    """`results` holds one file, or nothing for an analysed model. `against` is such a model, or results."""
    method, redaction, entities, context = options.method, options.method.redaction, options.entity, options.context
    method.check_forgiven()
    wanted_kinds = [_kind(name) for name in options.kind]
    if redaction:
        _refuse_typed_settings(method, wanted_kinds)
    if not 0 <= context <= _MOST_CONTEXT:
        raise InputError(f"{option('context')} can't be {context}", f"Use 0 to {_MOST_CONTEXT}.")
    model = setup_as_model(workspace, options.setup, options.model, has_results=bool(results))
    if not results and options.setup is None:
        model = workspace.mapping.only_model(model)

    gathered = _gather(workspace, results, model, against, read, Request(method, auto=options.auto))
    new = gathered[0].shown[0]
    old = gathered[-1].shown[-1] if against is not None else None
    for to_score in gathered:
        for shown in to_score.shown:
            _require_tokens(shown)
            workspace.warn(*shown.warnings)
        try:
            if not redaction:
                to_score.require_settled(method.level)
        except IncompleteMapping as error:
            return Errors(new.name, blocked=blocked_by(error.issues, workspace, to_score))
    workspace.warn(*idle_thresholds(gathered[0], method))
    with workspace.listener.working("Searching"):
        if old is not None:
            _require_same_gold(new, old)
        if redaction:
            workspace.warn(*of_excused_gold([new]))
            mistakes = _leaks(new, old, method, wanted_kinds, entities, context)
        else:
            mistakes = _typed_mistakes(workspace, new, old, method, wanted_kinds, entities, context)
    return Errors(new.name, mistakes)


def _gather(
    workspace: Workspace,
    results: Sequence[Any],
    model: str | None,
    against: Any,
    read: ReadOptions,
    request: Request,
) -> list[ModelsToScore]:
    """The model comes first, and the one that it is held against comes last."""

    def gather(files: Sequence[Any], names: Sequence[str]) -> ModelsToScore:
        options = read if files else ReadOptions()
        return gather_models(workspace, files, options, replace(request, model=tuple(names)), with_rows=True)

    names = [model] if model else []
    if against is None:
        return [gather(results, names)]
    old = os.fspath(against) if isinstance(against, os.PathLike) else against
    is_model = isinstance(against, str) and (old in workspace.mapping.model_names or is_setup(workspace, old))
    # Two models that are gathered together get the same automatic decisions. They need different names for that.
    if is_model and not results:
        return [gather([], [*names, old])]
    if not is_model and results and not names:
        return [gather([*results, old], [])]
    return [gather(results, names), gather([], [old]) if is_model else gather([old], [])]


def _leaks(
    new: ModelToScore,
    old: ModelToScore | None,
    method: Method,
    kinds: Sequence[MistakeKind],
    labels: Sequence[str],
    context: int,
) -> Mistakes:
    from presidio_map.scoring.mistakes.find import MistakeFilter, find_leaks

    projection = new.mapping.model(new.name)
    wanted = _raw_labels(labels, {*projection.gold, *projection.predicted})
    return find_leaks(new, method, MistakeFilter(kinds, wanted, context), old)


def _raw_labels(asked: Sequence[str], known: set[str]) -> list[str]:
    """The labels as the results spell them, for names in any spelling."""
    labels = []
    for name in asked:
        spellings = [label for label in known if spelling_key(label) == spelling_key(name)]
        if not spellings:
            cause = f"{option('entity')} goes by the labels as they are written here, and none is `{name}`"
            raise InputError(cause, f"Use one of: {listed(sorted(known))}.")
        labels += spellings
    return labels


def _typed_mistakes(
    workspace: Workspace,
    new: ModelToScore,
    old: ModelToScore | None,
    method: Method,
    kinds: Sequence[MistakeKind],
    entities: Sequence[str],
    context: int,
) -> Mistakes:
    from presidio_map.scoring.mistakes.find import MistakeFilter, find_mistakes
    from presidio_map.scoring.spans.tallies import remark_on_spans

    workspace.warn(*new.mapping.caveats(new.name))
    rows, view = _rows_and_view(new, method)
    known = {*view.entities, *view.predicted.values()}
    compared = None
    if old is not None:
        compared = _rows_and_view(old, method)
        _require_same_entities(view, compared[1])
        known.update(compared[1].predicted.values())
    known.discard(OUTSIDE)
    if method.unmapped:
        wanted = _raw_labels(entities, known)
    else:
        wanted = [scored_entity(name, sorted(known), new.mapping.taxonomy, option("entity")) for name in entities]
    mistakes = find_mistakes(rows, view, MistakeFilter(kinds, wanted, context), compared)
    if method.match is not Match.TOKEN:
        remark_on_spans(rows, workspace.warn)
    return mistakes


def _rows_and_view(model: ModelToScore, method: Method) -> tuple[Rows, View]:
    from presidio_map.scoring.spans.tallies import open_rows

    return open_rows(model, method), model.mapping.view(model.name, method.level)


def _kind(name: str) -> MistakeKind:
    spelling = name.lower().replace("_", "-").replace(" ", "-")
    return choice(MistakeKind, spelling, option("kind"))


def _refuse_typed_settings(method: Method, kinds: Sequence[MistakeKind]) -> None:
    given = {
        option("match", method.match.value): method.match is not Match.TOKEN,
        option("level", method.level.value): method.level is not Level.DETAILED,
        option("kind", MistakeKind.CONFUSION.value): MistakeKind.CONFUSION in kinds,
    }
    for setting, is_given in given.items():
        if is_given:
            cause = f"under {option('redaction', True)} every prediction is a mask, whatever its label and its ends"
            raise InputError(cause, f"Leave out {setting}.")


def _require_tokens(model: ModelToScore) -> None:
    assert model.rows is not None
    dataset = model.rows[0].results
    if dataset.is_counts:
        raise InputError("holds counts alone, and errors needs the rows", "Give the rows.", file=dataset.name)
    if not dataset.has_tokens:
        fix = f"Name their column with {option('token_column')}."
        raise InputError("has no tokens to show", fix, file=dataset.name)


def _require_same_entities(new: View, old: View) -> None:
    if new.level is not old.level:
        cause = f"of {new.model} and {old.model}, one predicts only PII"
        raise InputError(cause, f"Compare them with {option('level', 'binary')}.")
    if new.entities != old.entities:
        cause = f"{new.model} and {old.model} would be scored on different entities"
        raise InputError(cause, f"Put both in one lockfile with {job('analyze')}, under two names.")


def _require_same_gold(new: ModelToScore, old: ModelToScore) -> None:
    from presidio_map.scoring.spans.fingerprint import are_aligned

    fix = f"{option('against')} compares mistakes by their places, so give both models one gold, in one form and order."
    titled = {new.name: new, f"the older {old.name}": old}
    difference = token_difference({title: model.mapping.model(model.name) for title, model in titled.items()})
    if difference:
        raise InputError(difference, fix)
    if not are_aligned(new, old):
        raise InputError(f"the gold of the older {old.name} is not in the same places as that of {new.name}", fix)
