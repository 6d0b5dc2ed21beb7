"""The job `translate`: a file with one side only, again with canonical entities or another scheme's labels."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from presidio_map._util.caller import option, override
from presidio_map._util.files import STANDARD_STREAM, refuse_overwrite
from presidio_map._util.options import flag
from presidio_map._util.phrases import listed, plural
from presidio_map.app.inputs import read_context
from presidio_map.app.lookup import SchemeOptions
from presidio_map.app.workspace import Workspace, as_job
from presidio_map.core.analysis import Settings
from presidio_map.core.decisions.recorded import BOTH, CheckedDecisions, Scope
from presidio_map.core.mapping import idle_decisions
from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import Level
from presidio_map.errors import InputError, PresidioMapError
from presidio_map.read.options import ReadOptions
from presidio_map.scoring.settings import level_flag
from presidio_map.taxonomy.hierarchy import NO_SCHEME
from presidio_map.write.translate.plan import Joins, Plan, make_plan

if TYPE_CHECKING:
    from presidio_map.write.translate.labelled import LabelledFile

_MOST_LINES = 20  # of a list of labels


class UnmatchedLabels(PresidioMapError):
    """Nothing was translated, since labels have no entity or no place in the scheme: exit code 1 on the command line.

    Attributes:
        reasons: Each such label, with why.
        fix: What to do about them.
    """

    def __init__(self, reasons: Mapping[str, str], fix: str) -> None:
        super().__init__(reasons, fix)
        self.reasons = dict(reasons)
        self.fix = fix

    def __str__(self) -> str:
        lines = _first_lines([f"  {label}: {reason}" for label, reason in self.reasons.items()])
        heading = f"Nothing was written, since {plural(len(self.reasons), 'label')} can't be translated:"
        return "\n".join([heading, *lines, self.fix])


@dataclass(frozen=True)
class TranslateOptions(SchemeOptions):
    level: Level = level_flag()
    model: str | None = flag(None, "Apply this model's overrides too.", "NAME", "Decisions", offers="models")
    in_gold: bool = flag(False, "Apply the gold's overrides too.", None, "Decisions")


@as_job
def translate(
    workspace: Workspace, file: Path | str, output: Path | None, options: TranslateOptions, read: ReadOptions
) -> dict[str, str | None]:
    """Returns each untagged label with what it became, or None if it was dropped. No `output` is standard output."""
    from presidio_map.write.translate.forms import check_output, write_translated
    from presidio_map.write.translate.labelled import open_labelled

    taxonomy = workspace.taxonomy
    scheme, into, in_gold = options.scheme, options.into, options.in_gold
    Settings(scheme=scheme).check(taxonomy)
    target = None if into is None else taxonomy.crosswalk(into)
    scope = _scope(workspace, options.model, in_gold)
    if output:
        _refuse_overwrite(workspace, file, output, read)
    with workspace.listener.working("Reading"):
        labelled = open_labelled(file, read, read_context(workspace))
    check_output(labelled, output)

    own_scheme = scheme or _locked_scheme(workspace, scope)
    cells = sorted(labelled.labels.counts)
    plan = make_plan(cells, taxonomy, workspace.decisions, scope, own_scheme, target, options.level)
    _refuse_nameless_ids(labelled, plan)
    if plan.scheme and own_scheme is None:
        workspace.note(f"Detected the scheme {plan.scheme}. {option('scheme', NO_SCHEME)} turns that off.")
    _say_which_decisions_apply(workspace, plan, scope)
    if plan.unmatched and not options.drop_unmatched:
        mapping = override(next(iter(plan.unmatched)), in_gold)
        if workspace.lock is None:
            mapping = "`overrides: {LABEL: ENTITY}` in the lockfile"
        fix = f"Map each, as with {mapping}, or drop them with {option('drop_unmatched', True)}."
        raise UnmatchedLabels(plan.unmatched, fix)

    with workspace.listener.writing(output):
        joins, files_left_out = write_translated(labelled, plan, output)
    workspace.warn(*labelled.remarks)
    if files_left_out:
        workspace.note(f"Left out {plural(files_left_out, 'other file')} of the folder.")
    _give_account(workspace, labelled, plan, joins, output)
    return {label: None if new == OUTSIDE else new for label, new in plan.targets.items() if label != OUTSIDE}


def _scope(workspace: Workspace, model: str | None, in_gold: bool) -> Scope:
    if model is None:
        return Scope(gold=in_gold)
    if in_gold:
        raise InputError(f"{option('model')} and {option('in_gold')} name two sides", "Give one of them.")
    known = {each.scope.model for each in workspace.decisions.overrides if each.scope.model}
    known.update(workspace.lock.models if workspace.lock else ())
    if model not in known:
        fix = f"Give one of {listed(sorted(known))}." if known else f"Leave out {option('model')}."
        raise InputError(f"the lockfile knows no model `{model}`", fix)
    return Scope(model=model)


def _locked_scheme(workspace: Workspace, scope: Scope) -> str | None:
    """The scheme that this side was analysed by. A file with fewer labels may not give it away."""
    lock = workspace.lock
    if lock is None or not (scope.gold or scope.model in lock.models):
        return None
    vocabulary = lock.gold.vocabulary if scope.model is None else lock.models[scope.model].vocabulary
    return vocabulary.scheme or (NO_SCHEME if vocabulary.named else None)


def _refuse_overwrite(workspace: Workspace, file: Path | str, output: Path, read: ReadOptions) -> None:
    source = Path("/dev/stdin") if file == STANDARD_STREAM else Path(file)
    text_beside = source.with_suffix(".txt") if source.suffix.lower() == ".ann" else None
    others = workspace.lockfile.files(with_results=True)
    refuse_overwrite(output, source, text_beside, read.gold_ids, read.prediction_ids, *others)


def _refuse_nameless_ids(labelled: LabelledFile, plan: Plan) -> None:
    """Dropping them as unmatched would wipe the file."""
    from presidio_map.read.labels import class_id

    if any(class_id(label) is not None for label in plan.unmatched):
        fix = f"Give their names with {option('gold_ids')}: a config.json, a JSON list or a name a line."
        raise labelled.source.error("has class ids in place of labels", fix)


def _say_which_decisions_apply(workspace: Workspace, plan: Plan, scope: Scope) -> None:
    decisions = workspace.decisions
    rules = CheckedDecisions(decisions, workspace.taxonomy, plan.targets)
    keys = {rules.key(label) for label in plan.targets}
    relevant = [each for each in decisions.overrides if rules.key(each.label) in keys]
    if decisions.overrides:
        whose = "both sides" if scope == BOTH else f"both sides and for {scope}"
        workspace.note(f"The overrides of {workspace.lockfile_name} for {whose} apply.")
    other_scopes = dict.fromkeys(each.scope for each in relevant if each.scope != BOTH) if scope == BOTH else {}
    for other in other_scopes:
        labels = listed(each.label for each in relevant if each.scope == other)
        flag = option("in_gold", True) if other.gold else option("model", other.model)
        workspace.warn(f"Those for {other} don't, though they name {labels}. To apply them, give {flag}.")

    # A decision that this file has a use for is not idle, whatever the analysed files hold.
    unused = tuple(each for each in decisions.overrides if each not in relevant)
    if workspace.lock is None:
        idle = [each.label for each in unused if each.scope in (BOTH, scope)]
        if idle:
            workspace.warn(f"The file doesn't have {listed(idle)}, so the decisions about that have no effect.")
        return
    with suppress(InputError):  # a lock that gives no mapping is no obstacle here
        mapping = workspace.mapping
        workspace.warn(
            *idle_decisions(replace(decisions, overrides=unused), mapping.rules, mapping.require_projection())
        )


def _give_account(workspace: Workspace, labelled: LabelledFile, plan: Plan, joins: Joins, output: Path | None) -> None:
    sources = defaultdict(list)
    for label, target in sorted(plan.targets.items()):
        if label != OUTSIDE:
            sources[target].append(label)
    totals: Counter[str] = Counter()
    for cell, number in labelled.labels.counts.items():
        if plan.cells[cell].label != OUTSIDE:
            totals[plan.target(cell)] += number
    lines = {
        target: f"  {listed(sources[target])} -> {target} ({plural(number, labelled.unit)})"
        for target, number in totals.most_common()
    }
    lines.pop(OUTSIDE, None)
    workspace.note(f"Wrote {output or 'standard output'}.", *_first_lines(list(lines.values())))
    if not sources:
        workspace.warn("The file marks no entity, so no label changed.")
    if plan.guessed:
        workspace.note(f"Check the labels whose entity is a guess: {listed(plan.guessed)}.")
    if joins.retagged:
        workspace.note(f"Changed {plural(joins.retagged, 'tag')}, to keep apart spans that now share a label.")
    if joins.merged:
        places = plural(joins.merged, "place")
        workspace.warn(f"In {places}, two spans that now share a label run together: they have no tags to part them.")
    if OUTSIDE in sources:
        dropped = plural(totals[OUTSIDE], labelled.unit)
        workspace.warn(f"Dropped {listed(sources[OUTSIDE], most=_MOST_LINES)}: {dropped} no longer marked.")


def _first_lines(lines: list[str]) -> list[str]:
    rest = lines[_MOST_LINES:]
    return [*lines[:_MOST_LINES], f"  and {len(rest):,} more"] if rest else lines
