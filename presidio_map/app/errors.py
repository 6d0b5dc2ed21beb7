"""The job `errors`: one model's mistakes, with the words around them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from presidio_map._util.caller import option
from presidio_map.app.models import Blocked, blocked_by, gather_models
from presidio_map.app.workspace import Workspace, with_remarks
from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import Level
from presidio_map.errors import IncompleteMapping, InputError, choice
from presidio_map.read.inputs import Input
from presidio_map.read.options import ReadOptions
from presidio_map.scoring.gates import scored_entity
from presidio_map.scoring.request import Request
from presidio_map.scoring.settings import Kind, Match, Method

if TYPE_CHECKING:
    from presidio_map.scoring.mistakes import Mistakes

CONTEXT = 5  # tokens
_MOST_CONTEXT = 100


@dataclass(frozen=True)
class Errors:
    """There are `mistakes`, or else `blocked` says why not."""

    model: str
    mistakes: Mistakes | None = None
    blocked: Blocked | None = None


@with_remarks
def errors(
    workspace: Workspace,
    results: Sequence[Any],
    read: ReadOptions,
    *,
    model: str | None = None,
    auto: bool = False,
    entities: Sequence[str] = (),
    kinds: Sequence[str] = (),
    context: int = CONTEXT,
    match: str = "token",
    level: str = "detailed",
    min_overlap: float | None = None,
    strict_tags: bool = False,
    merge_adjacent: bool = False,
    min_score: float | None = None,
) -> Errors:
    """`results` holds one file, or nothing for a model that has been analysed."""
    from presidio_map.scoring.mistakes import find_mistakes
    from presidio_map.scoring.rescoring import remark_on_spans
    from presidio_map.scoring.spans.batches import Rows

    method = Method(
        match=choice(Match, match, "match"),
        level=choice(Level, level, "level"),
        min_overlap=min_overlap,
        strict_tags=strict_tags,
        merge_adjacent=merge_adjacent,
        min_score=min_score,
    )
    wanted_kinds = [_kind(name) for name in kinds]
    if not 0 <= context <= _MOST_CONTEXT:
        raise InputError(f"{option('context')} can't be {context}", f"Use 0 to {_MOST_CONTEXT}.")
    if not results:
        model = workspace.mapping.only_model(model)
    names = [model] if model else []
    to_score = gather_models(workspace, results, names, read, Request(method), auto, with_rows=True)
    (scored,) = to_score.shown
    assert scored.rows is not None
    opened, cells = scored.rows
    _require_tokens(opened)
    try:
        to_score.require_settled(method.level)
    except IncompleteMapping as error:
        return Errors(scored.name, blocked=blocked_by(error.issues, workspace, to_score))

    mapping = to_score.mapping
    workspace.warn(*mapping.caveats(scored.name))
    view = mapping.view(scored.name, method.level)
    known = sorted({*view.entities, *view.predicted.values()} - {OUTSIDE})
    wanted_entities = [scored_entity(name, known, mapping.taxonomy, option("entity")) for name in entities]
    rows = Rows(opened.results, cells, method.min_score)
    with workspace.listener.working("Searching"):
        mistakes = find_mistakes(rows, view, method, wanted_kinds, wanted_entities, context)
    if method.match is not Match.TOKEN:
        remark_on_spans(rows, mistakes.strays, strict_tags, workspace.warn)
    return Errors(scored.name, mistakes)


def _kind(name: str) -> Kind:
    spelling = name.lower().replace("_", "-").replace(" ", "-")
    return choice(Kind, spelling, option("kind"))


def _require_tokens(opened: Input) -> None:
    dataset = opened.results
    if dataset.is_counts:
        raise InputError("holds counts alone, and errors needs the rows", "Give the rows.", file=dataset.name)
    if not dataset.has_tokens:
        fix = f"Name their column with {option('token_column')}."
        raise InputError("has no tokens to show", fix, file=dataset.name)
