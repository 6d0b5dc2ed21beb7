"""What `tune` found, for the terminal and as JSON."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from presidio_map._util.phrases import NONE, as_given, decimal, in_words, measured, plural, shown
from presidio_map._util.records import plain
from presidio_map.render.json import SCHEMA_VERSION
from presidio_map.render.table import Block, Paragraph, Table
from presidio_map.scoring.answer import promise
from presidio_map.scoring.figure_table import FIGURES, REDACTION, shares_of
from presidio_map.scoring.results import Redaction
from presidio_map.scoring.tuning.results import Contribution, Tuned
from presidio_map.scoring.warnings import excuse


def tuning_json(tuning: Tuned) -> dict[str, Any]:
    document = plain(tuning)
    setup = tuning.setup
    assert setup.fitted_on is not None
    document["setup"] = {"name": setup.name, "models": plain(setup.models), "seed": setup.fitted_on.seed}
    document["setup"] |= {"repeats": setup.repeats, "allow": list(setup.allow)}
    for half in ("fit", "held_out"):
        document[half]["documents"] = getattr(tuning, half).masking.documents
    document["best_single"] = {"model": document.pop("best_single_model"), **document["best_single"]}
    return {"schema_version": SCHEMA_VERSION, "answer": list(_answer(tuning)), **document}


def tuning_blocks(tuning: Tuned) -> list[Block]:
    answer = Paragraph(" ".join(_answer(tuning)), "bold red" if tuning.failed else "")
    return [answer, _setup_table(tuning), _scores_table(tuning), _goals_table(tuning), _models_table(tuning)]


def _answer(tuning: Tuned) -> Iterator[str]:
    held_out = tuning.held_out
    if tuning.failed:
        yield f"Failed: {tuning.failed}."
    yield f"The {'closest' if tuning.failed else 'best'} setup found runs {tuning.detectors}."
    if tuning.excused:
        yield excuse(tuning.excused)
    documents = plural(held_out.masking.documents, "held-out document")
    if held_out.spans == 0:
        yield f"It is untested, since there is no gold in the {documents}."
        return
    yield (
        f"On the {documents} it hides {held_out.hidden:,} of {plural(held_out.spans, 'gold span')}, "
        f"with a char F2 of {decimal(held_out.char_f2)}."
    )
    yield from promise(held_out)
    if tuning.worst_leak:
        yield tuning.worst_leak
    yield _against_best_single(tuning)
    most, model = tuning.most_hidden
    if most > held_out.hidden:
        yield f"There {model} alone hides more: {most:,}."
    for goal in tuning.goals:
        if goal.met_held_out and goal.at_least is None and not tuning.failed:
            yield f"It meets {goal.figure}={as_given(goal.bound)} there, which is no promise: that figure has no bound."
    never = [label for label, exposure in held_out.labels.items() if exposure.hidden == 0]
    if never:
        yield f"There it never hides {in_words(never)}."
    whole_text_f2 = tuning.whole_text.char_f2
    if not tuning.goals and whole_text_f2 and (held_out.char_f2 or 0) <= whole_text_f2:
        yield f"Masking the whole text would score {decimal(whole_text_f2)}, which it doesn't beat."


def _against_best_single(tuning: Tuned) -> str:
    gain, rival = tuning.gain, f"{tuning.best_single_model}, the best single model there"
    if gain is None:
        return f"It can't be compared with {rival}."
    figure = FIGURES[gain.figure].title if gain.figure in FIGURES else gain.figure
    if gain.difference == 0:
        return f"Its {figure} equals that of {rival}."
    direction = "above" if gain.difference > 0 else "below"
    chance = "more than chance" if gain.significant else "within chance"
    return f"Its {figure} is {decimal(abs(gain.difference))} {direction} that of {rival}, which is {chance}."


def _setup_table(tuning: Tuned) -> Table:
    rows = []
    for model, thresholds in tuning.setup.models.items():
        for label, least in (thresholds or {}).items():
            rows.append([model, label, "any" if least is None else as_given(least)])
    notes = []
    for each in tuning.contributions:
        if each.dropped_labels:
            notes.append(f"Dropped from {each.model}: {', '.join(each.dropped_labels)}.")
    if tuning.setup.repeats:
        notes.append("It also masks every repeat of a finding in its document.")
    if tuning.unused_models:
        notes.append(f"Not needed: {', '.join(tuning.unused_models)}.")
    return Table.of_rows(
        "The setup", ["model", "kept label", "least score"], rows, [" ".join(notes)] if notes else [], keys=2
    )


def _scores_table(tuning: Tuned) -> Table:
    figures = shares_of(*REDACTION)

    def row(name: str, half: str, card: Redaction) -> list[str]:
        return [name, half, *(shown(getattr(card, figure.name)) for figure in figures)]

    rows = [
        row("the setup", "fitted", tuning.fit),
        row("the setup", "held out", tuning.held_out),
        row(tuning.best_single_model, "held out", tuning.best_single),
        row("(whole text)", "held out", tuning.whole_text),
    ]
    note = (
        f"The setup was fitted on {plural(tuning.fit.masking.documents, 'document')}, and the other "
        f"{tuning.held_out.masking.documents:,} were held out. Expect the held-out figures on new text of this kind."
    )
    return Table.of_rows(
        "Redaction", ["masks", "documents", *(figure.title for figure in figures)], rows, [note], keys=2
    )


def _goals_table(tuning: Tuned) -> Table:
    rows = []
    for goal in tuning.goals:
        values = (goal.at_least, goal.fit, goal.held_out, goal.best_single)
        rows.append([goal.figure, f"{goal.bound:.15g}", *map(decimal, values)])
    return Table.of_rows(
        "Goals", ["figure", "goal", "proven", "fitted", "held out", f"{tuning.best_single_model}, held out"], rows
    )


def _models_table(tuning: Tuned) -> Table:
    header = ["model", "char F2", "hidden spans", "ordinary characters masked", "median seconds"]
    rows = [_contribution_row(each) for each in tuning.contributions]
    note = "Each row is the setup less the setup without that model, on the held-out documents."
    if any(each.timing is None for each in tuning.contributions):
        note += " A model has a time only if its results give `seconds` for each document."
    return Table.of_rows("What each model adds, and its time on a document", header, rows, [note])


def _contribution_row(contribution: Contribution) -> list[str]:
    adds = contribution.adds
    seconds = measured(contribution.timing.median_seconds) if contribution.timing else NONE
    counts = [f"{adds[name]:+,}" for name in ("hidden", "ordinary_characters")]
    return [contribution.model, f"{adds['char_f2']:+.3f}", *counts, seconds]
