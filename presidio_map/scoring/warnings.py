"""What must be said beside a ranking, because it may make the ranking misleading."""

from __future__ import annotations

from presidio_map._util.caller import option
from presidio_map.core.frozen import count_changes
from presidio_map.scoring.figure_table import TYPED
from presidio_map.scoring.leaderboard import Leaderboard
from presidio_map.scoring.models import ModelsToScore
from presidio_map.scoring.numbers import decimal
from presidio_map.scoring.results import Redaction
from presidio_map.scoring.settings import Method


def warnings(to_score: ModelsToScore, board: Leaderboard, whole_text: Redaction | None) -> list[str]:
    """Whole sentences."""
    sentences = _other_gold(to_score) + _changed_frozen_gold(to_score)
    for scored in to_score.by_title.values():
        sentences += scored.warnings
        if scored.rows:
            opened, _ = scored.rows
            sentences += opened.warnings
    if whole_text:
        sentences += _no_better_than_masking_everything(board, whole_text)
    sentences += idle_thresholds(to_score, board.method)
    for model in board.models:
        sentences += model.warnings
    return list(dict.fromkeys([*sentences, *_of_the_mapping(to_score, board)]))


def _other_gold(to_score: ModelsToScore) -> list[str]:
    """The counts are the same by now, and only the rows can show that the gold still differs."""
    with_rows = {title: model for title, model in to_score.by_title.items() if model.rows}
    if len(with_rows) < 2:
        return []
    from presidio_map.scoring.spans.fingerprint import gold_warnings

    return gold_warnings(with_rows)


def _changed_frozen_gold(to_score: ModelsToScore) -> list[str]:
    """It blocks the scores that depend on the mapping. The others are given all the same, so they must say it."""
    projection = to_score.mapping.require_projection()
    if not projection.is_gold_frozen:
        return []
    sentences = []
    for name in to_score.names:
        changes = count_changes(projection.lock.gold.all_counts, projection.models[name].model.all_gold_counts)
        if changes:
            sentences.append(f"The gold is frozen, but its tokens have changed for {name}: {', '.join(changes)}.")
    return sentences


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


def _of_the_mapping(to_score: ModelsToScore, board: Leaderboard) -> list[str]:
    """A scorecard for redaction reads no mapping, and makes its own remarks on gold that is left out."""
    if board.method.redaction and board.ranking.group not in TYPED:
        return []
    caveats = to_score.mapping.caveats(*to_score.names)
    return [caveat if caveat.endswith(".") else f"{caveat}." for caveat in caveats]
