"""What must be said beside a ranking, because it may make the ranking misleading."""

from __future__ import annotations

from collections.abc import Sequence

from presidio_map._util.caller import option
from presidio_map._util.phrases import decimal, listed
from presidio_map.core.snapshot import count_changes
from presidio_map.scoring.leaderboard import Leaderboard
from presidio_map.scoring.models import ModelsToScore, ModelToScore
from presidio_map.scoring.redaction.rules import excused_labels
from presidio_map.scoring.results import Redaction
from presidio_map.scoring.settings import Method


def warnings(
    to_score: ModelsToScore, board: Leaderboard, whole_text: Redaction | None, needs_mapping: bool = True
) -> list[str]:
    """Whole sentences. Without `needs_mapping`, only the figures of redaction were asked for."""
    sentences = _other_gold(to_score) + of_frozen_gold(to_score)
    for scored in to_score.by_title.values():
        sentences += scored.warnings
        if scored.rows:
            opened, _ = scored.rows
            sentences += opened.warnings
    if board.method.redaction:
        sentences += of_excused_gold(to_score.shown)
    if whole_text and whole_text.spans == 0:
        sentences.append("The gold has no span to hide, so these scores can't show a leak.")
    elif whole_text:
        sentences += _no_better_than_masking_everything(board, whole_text)
    sentences += idle_thresholds(to_score, board.method)
    for model in board.models:
        sentences += model.warnings
    if needs_mapping:
        sentences += _of_the_mapping(to_score)
    return list(dict.fromkeys(sentences))


def excused_gold(models: Sequence[ModelToScore]) -> list[str]:
    """The gold labels that a decision frees from being hidden."""

    return sorted({label for model in models for label in excused_labels(model.mapping, model.name).labels})


def of_excused_gold(models: Sequence[ModelToScore]) -> list[str]:
    labels = excused_gold(models)
    return [excuse(labels)] if labels else []


def excuse(labels: Sequence[str]) -> str:
    return f"Gold labelled {listed(labels, most=len(labels))} needs no hiding here, since you mapped that to null or O."


def of_frozen_gold(to_score: ModelsToScore) -> list[str]:
    sentences = []
    for name, changes in frozen_gold_changes(to_score).items():
        sentences.append(f"The gold is frozen, but it has changed for {name}: {', '.join(changes)}.")
    return sentences


def _other_gold(to_score: ModelsToScore) -> list[str]:
    """The counts are the same by now, and only the rows can show that the gold still differs."""
    with_rows = {title: model for title, model in to_score.by_title.items() if model.rows}
    if len(with_rows) < 2:
        return []
    from presidio_map.scoring.spans.fingerprint import gold_warnings

    return gold_warnings(with_rows)


def frozen_gold_changes(to_score: ModelsToScore) -> dict[str, list[str]]:
    """By model. They block the scores that depend on the mapping. The others are given, but pass no gate."""
    projection = to_score.mapping.require_projection()
    if not projection.is_gold_frozen:
        return {}
    frozen = projection.lock.gold.all_counts
    changes = {
        name: count_changes(frozen, to_score.mapping.model(name).model.all_gold_counts) for name in to_score.names
    }
    return {name: phrases for name, phrases in changes.items() if phrases}


def _no_better_than_masking_everything(board: Leaderboard, whole_text: Redaction) -> list[str]:
    if not whole_text.char_f2:
        return []
    f2_scores = [model.redaction.char_f2 or 0 for model in board.models if model.redaction]
    if f2_scores[0] > whole_text.char_f2:
        return []
    is_beaten = max(f2_scores) > whole_text.char_f2
    verdict = f"{board.models[0].model} doesn't beat" if is_beaten or len(f2_scores) == 1 else "no model beats"
    return [f"Masking the whole text would score a char F2 of {decimal(whole_text.char_f2)}, which {verdict}."]


def idle_thresholds(to_score: ModelsToScore, method: Method) -> list[str]:
    predicted = set()
    for model in to_score.by_title.values():
        predicted |= {label.casefold() for label in model.mapping.model(model.name).predicted}
    idle = [label for label in method.label_min_scores if label.casefold() not in predicted]
    return [
        f"{option('min_score')} names {label}, which no model predicts, so that threshold has no effect. "
        "Name a label as the model writes it, without a position tag."
        for label in idle
    ]


def _of_the_mapping(to_score: ModelsToScore) -> list[str]:
    caveats = to_score.mapping.caveats(*to_score.names)
    return [caveat if caveat.endswith(".") else f"{caveat}." for caveat in caveats]
