"""The tables of the scorecard for redaction."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from presidio_map._util.caller import option
from presidio_map._util.phrases import capitalised, shown
from presidio_map.render.scores.titles import ranked_by, resampled, thresholds
from presidio_map.render.table import Cell, Table, compared, in_full, of_intervals, side_by_side, span_of
from presidio_map.scoring.figure_table import BOUND_OF, FIGURES, REDACTION, Figure, FigureGroup, figures_of, shares_of
from presidio_map.scoring.outcome import Outcome
from presidio_map.scoring.results import Exposure, Redaction, TextExposure
from presidio_map.scoring.sums import LABEL

WHOLE_TEXT = "(whole text)"
MOST_LEAKS = 20
_KEY = (
    "A span is hidden if all its letters and digits are masked. A value, such as one person's name, is protected if "
    "every mention of it in its document is hidden."
)
_BETA = 2


def cards_of(outcome: Outcome) -> dict[str, Redaction]:
    return {model.model: model.redaction for model in outcome.board.models if model.redaction}


def _columns(cards: Mapping[str, Redaction], figures: Sequence[Figure]) -> dict[str, list[Cell | str]]:
    columns: dict[str, list[Cell | str]] = {"model": list(cards)}
    for figure in figures:
        columns[figure.heading(_BETA)] = [*compared(figure, [getattr(card, figure.name) for card in cards.values()])]
    return columns


def scorecard_table(outcome: Outcome) -> Table:
    """The shares, and under them what masking the whole text would score."""
    figures = shares_of(*REDACTION)
    columns = _columns(cards_of(outcome), figures)
    columns["model"].append(WHOLE_TEXT)
    for figure in figures:
        columns[figure.heading(_BETA)].append(shown(getattr(outcome.whole_text, figure.name)))
    title = ", ".join(["Redaction, with every prediction masked", *thresholds(outcome.board.method)])
    return Table.of_columns(title + ranked_by(outcome.board, REDACTION), columns)


def counts_table(outcome: Outcome) -> Table:
    figures = [figure for figure in figures_of(*REDACTION) if not figure.is_share]
    return Table.of_columns("Gold spans, values and documents", _columns(cards_of(outcome), figures), [_KEY])


def bounds_table(outcome: Outcome) -> Table:
    columns = _columns(cards_of(outcome), figures_of(FigureGroup.BOUNDS))
    return Table.of_columns("What to expect on new documents of the same kind, with 95% confidence", columns)


def variants_table(cards: Mapping[str, Redaction]) -> Table:
    rows = []
    for model, card in cards.items():
        for variant, change in (card.variants or {}).items():
            shares = [shown(change.spans), shown(change.original), shown(change.hidden_share)]
            gap = [f"{change.difference:+.2f}", span_of(change.interval, "{:+.2f}".format)]
            rows.append([model, variant, *shares, *gap, "yes" if change.significant else "no"])
    header = ["model", "variant", "spans", "original", "hidden", "change", "95% interval", "beyond chance"]
    note = "All the other figures are those of the originals alone."
    return Table.of_rows("Share hidden by variant, of the spans that it changed", header, rows, [note], keys=2)


def intervals_table(outcome: Outcome) -> Table:
    title = resampled(outcome.request)
    return of_intervals(title, "model", cards_of(outcome), shares_of(*REDACTION), _BETA)


def breakdowns(outcome: Outcome) -> Iterator[Table]:
    request = outcome.request
    cards = cards_of(outcome)
    labels = {name: card.labels for name, card in cards.items()}
    if len(cards) == 1 or LABEL in request.by:
        yield from _each_in_full("gold label", labels, request.intervals)
    else:
        note = f"For each model's counts and values, add {option('by', LABEL)}."
        yield _side_by_side("gold label", labels, FIGURES["hidden_share"], [note])
    for column in request.columns:
        slices = {name: card.slices[column] for name, card in cards.items()}
        if len(cards) == 1 or request.intervals:
            yield from _each_in_full(column, slices, request.intervals)
        else:
            for figure in shares_of(*_groups_of(slices)):
                yield _side_by_side(column, slices, figure)


def _groups_of(models: Mapping[str, Mapping[str, Exposure]]) -> list[FigureGroup]:
    """Slices of whole documents have the figures of characters too."""
    has_characters = any(isinstance(part, TextExposure) for parts in models.values() for part in parts.values())
    return [FigureGroup.EXPOSURE, FigureGroup.CHARACTERS] if has_characters else [FigureGroup.EXPOSURE]


def _each_in_full(key: str, models: Mapping[str, Mapping[str, Exposure]], has_intervals: bool) -> Iterator[Table]:
    for name, parts in models.items():
        title = f"{name} by {key}"
        yield in_full(title, key, parts, [*figures_of(*_groups_of(models)), *BOUND_OF.values()], _BETA)
        if has_intervals:
            yield of_intervals(f"{title}: 95% intervals", key, parts, shares_of(*_groups_of(models)), _BETA)


def _side_by_side(
    key: str, models: Mapping[str, Mapping[str, Exposure]], figure: Figure, notes: Sequence[str] = ()
) -> Table:
    unit = "values" if figure.name == "protected_share" else "spans"
    sizes: dict[str, int] = {}
    for parts in models.values():
        for name, part in parts.items():
            sizes.setdefault(name, getattr(part, unit))
    title = f"{capitalised(figure.heading(_BETA))} by {key}"
    return side_by_side(title, (key, unit), sizes, models, figure, notes)


def new_leak_tables(outcome: Outcome) -> Iterator[Table]:
    """Ids that can't be personal, and offsets, and no text."""
    for model, leaks in outcome.new_leaks.items():
        if not leaks:
            continue
        rows = [[str(leak.id), leak.label, str(leak.start), str(leak.end)] for leak in leaks[:MOST_LEAKS]]
        notes = []
        if len(leaks) > MOST_LEAKS:
            notes.append(f"These are the first {MOST_LEAKS} of {len(leaks):,}. The JSON has them all.")
        title = f"Spans of which {model} shows more than {outcome.request.baseline}, with offsets in {leaks[0].unit}"
        yield Table.of_rows(title, ["document", "gold label", "start", "end"], rows, notes, keys=2)
