"""The few plain sentences that open the scores and the report: who leads, and what is left exposed.

They are read before any term is explained, so they use none: a span is a piece of personal data, and a token a word.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from presidio_map._util.phrases import decimal, in_words, percent, plural
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.setups import Setup
from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import View
from presidio_map.scoring.figure_table import REDACTION
from presidio_map.scoring.leaderboard import Leaderboard, has_gold
from presidio_map.scoring.results import ModelScores, Redaction
from presidio_map.scoring.sums import f_score, ratio

_PURPOSES = {
    "f": "finding personal data and naming its type",
    "char_f2": "hiding personal data while keeping the other text",
}
_HARDLY_EVER = 0.1
_MOSTLY = 0.5


def answer(board: Leaderboard, mapping: LabelMapping) -> list[str]:
    """Models that have a scorecard for redaction are judged by that, and others by their detection figures."""
    if board.models and not any(has_gold(model, board.ranking) for model in board.models):
        return ["The gold has no personal data to find, so no model can be called good, or better than another."]
    if not board.ranked or board.ranked[0].value(board.ranking.name) is None:
        return []
    leader = board.ranked[0]
    rivals = [model for model in board.models if model is not leader]
    if leader.redaction and board.ranking.group in REDACTION:
        return list(filter(None, _of_redaction(board, mapping)))
    if leader.redaction is None:
        exposure = _unmarked_tokens(leader, mapping.view(leader.model, leader.level))
        other = _better_detector(leader, rivals)
    else:
        exposure = _readable_spans(leader)
        other = _better_redactor(leader, rivals)
    return [sentence for sentence in (_lead(board), exposure, other) if sentence]


def _of_redaction(board: Leaderboard, mapping: LabelMapping) -> Iterator[str | None]:
    """A setup that hides as much as the leader is the one to deploy, even if it paid for that in ordinary text."""
    leader = board.ranked[0]
    setups = {setup.name: setup for setup in mapping.decisions.setups}
    best_setup = next((model for model in board.ranked if model.model in setups), None)
    if best_setup and (best_setup is leader or (best_setup.value("hidden") or 0) >= (leader.value("hidden") or 0)):
        leader = best_setup
        detectors = detectors_of(setups[leader.model], mapping)
        yield f"The one to deploy is the setup {leader.model}, which runs {detectors}."
    else:
        yield _lead(board)
    card = leader.redaction
    assert card is not None
    unseen = card.table.unseen.total()
    if unseen.documents == card.masking.documents:
        yield _readable_spans(leader)
    elif unseen.spans:
        yield (
            f"On the {plural(unseen.documents, 'document')} that it wasn't fitted on, it leaves "
            f"{unseen.spans - unseen.hidden:,} of {plural(unseen.spans, 'piece')} of personal data exposed."
        )
    yield from promise(card)
    yield worst_leak(card)
    yield _largest_drop(board)
    yield _safer_redactor(leader, [model for model in board.models if model is not leader])
    if best_setup and best_setup is not leader and best_setup.redaction:
        bound = best_setup.redaction.hidden_at_least
        hides = "hides less" if bound is None else f"hides less: expect at least {rounded_down(bound)}"
        yield f"The setup {best_setup.model}, which runs {detectors_of(setups[best_setup.model], mapping)}, {hides}."


def detectors_of(setup: Setup, mapping: LabelMapping) -> str:
    """Its models, each with the detector behind it if that was recorded and says more."""
    names = []
    for model in setup.models:
        spec = mapping.model(model).model.source.detector.get("spec", model)
        names.append(model if spec == model or spec.startswith("command:") else f"{model} ({spec})")
    return in_words(names) or "no model"


def promise(card: Redaction) -> Iterator[str]:
    """The bounds, and how far the gold can bear them."""
    review = card.table.review
    if card.hidden_at_least is None or card.leaking_at_most is None:
        yield f"Nothing can be promised of new documents, since {why_unbounded(card)}."
    else:
        where = "On new documents like these"
        if review.sample_of:
            where = f"In all the {plural(review.sample_of, 'document')} that this sample was drawn from"
        yield (
            f"{where}, expect at least {rounded_down(card.hidden_at_least)} to be hidden, "
            f"and at most {math.ceil(card.leaking_at_most * 100)}% of the documents to leak."
        )
    if review.is_measured:
        caught = f"{review.caught:,} of {review.held_back:,} ({rounded_down(review.caught / review.held_back)})"
        yield f"Of the values that were held back as a test, the reviewer caught {caught} unaided."
    elif card.hidden_at_least is not None:
        yield "The data's reviewer was not measured, so that holds only if they overlooked nothing."
    if review.skipped:
        skipped = f"{plural(len(review.skipped), 'document')} ({in_words(review.skipped)})"
        yield f"The reviewer skipped {skipped}, and a skipped document counts as leaking."


def why_unbounded(card: Redaction) -> str:
    if card.table.review.is_hasty:
        return "the review was too hasty to prove anything"
    if card.table.unseen.total().documents < card.masking.documents:
        return "it may have been fitted on all the documents that have such data. Tune it again, or score it on others"
    return "there is no personal data to go by"


def rounded_down(share: float) -> str:
    """A promise is never rounded up."""
    return f"{math.floor(share * 100 + 1e-9)}%"


def worst_leak(card: Redaction) -> str | None:
    """The label with the most pieces that can be read: among the direct identifiers, if any of those leaks."""
    for labels, kind in ((card.direct, ", a direct identifier"), (card.labels, "")):
        exposed = {label: exposure.spans - exposure.hidden for label, exposure in labels.items()}
        if any(exposed.values()):
            label = max(exposed, key=exposed.__getitem__)
            amount = f"{exposed[label]:,} of {labels[label].spans:,}"
            return f"Its worst leak is {label}{kind}: {amount} can be read."
    return None


def _largest_drop(board: Leaderboard) -> str | None:
    changes = [
        (change, model.model, variant)
        for model in board.models
        if model.redaction
        for variant, change in (model.redaction.variants or {}).items()
    ]
    drops = [each for each in changes if each[0].significant and each[0].difference < 0]
    if not drops:
        return "No variant lowers the share hidden by more than chance." if changes else None
    change, model, variant = min(drops, key=lambda drop: drop[0].difference)
    return (
        f"The largest drop beyond chance is with the variant {variant}: of the pieces that it changes, {model} hides "
        f"{percent(change.hidden_share)}, against {percent(change.original)} in the originals."
    )


def _lead(board: Leaderboard) -> str:
    figure = board.ranking
    leader, *rivals = board.ranked
    heading = figure.heading(board.method.beta)
    purpose = _PURPOSES.get(figure.name)
    value = figure.text(leader.value(figure.name))
    score = f"{value} out of 1 ({heading})" if purpose else value
    task = f"at {purpose}" if purpose else f"on {heading} ({figure.meaning})"
    if not rivals:
        return f"{leader.model} scores {score} {task}."
    tied = [model.model for model in board.ranked if model.value(figure.name) == leader.value(figure.name)]
    if len(tied) > 1:
        return f"{in_words(tied, 'and')} tie {task}, with {score}."
    second = f"{figure.text(rivals[0].value(figure.name))} for {rivals[0].model}"
    return f"{leader.model} is best {task}, with {score} against {second}{_chance(rivals)}."


def _chance(rivals: Sequence[ModelScores]) -> str:
    tests = {model.model: model.against_best for model in rivals if model.against_best}
    if not tests:
        return ""
    close = [name for name, test in tests.items() if not test.significant]
    if close:
        return f", but its lead over {in_words(close, 'and')} is within chance"
    return ", and that lead is more than chance"


def _unmarked_tokens(leader: ModelScores, view: View) -> str | None:
    detection = leader.sums.detection
    if detection.gold == 0:
        return None
    unmarked = detection.gold - detection.found
    if unmarked == 0:
        excess = _excess(leader.detection_precision)
        return f"{_redacting(leader)} hides every personal word, whatever it calls it{excess}."
    gold: Counter[str] = Counter()
    marked: Counter[str] = Counter()
    for outcome, tokens in view.outcomes.items():
        if view.gold[outcome.gold] not in (None, OUTSIDE):
            gold[outcome.gold] += tokens
            marked[outcome.gold] += tokens if outcome.is_detected else 0
    amount = f"{percent(unmarked / detection.gold)} of the personal words"
    return f"{_redacting(leader)} leaves {amount} exposed{_never_hidden(gold, marked)}."


def _readable_spans(leader: ModelScores) -> str | None:
    card = leader.redaction
    if card is None or card.spans == 0:
        return None
    if card.hidden == card.spans:
        excess = _excess(card.char_precision)
        return f"{_redacting(leader)} hides every piece of personal data, of {card.spans:,}{excess}."
    spans = {label: exposure.spans for label, exposure in card.labels.items()}
    hidden = {label: exposure.hidden for label, exposure in card.labels.items()}
    amount = f"{card.spans - card.hidden:,} of {plural(card.spans, 'piece')} of personal data"
    return f"{_redacting(leader)} leaves {amount} exposed, in whole or in part{_never_hidden(spans, hidden)}."


def _redacting(model: ModelScores) -> str:
    return f"Blacking out what {model.model} finds"


def _excess(precision: float | None) -> str:
    """A clause for a model that leaks nothing because it marks far too much."""
    if precision is None or precision >= _MOSTLY:
        return ""
    return f", but only {percent(precision)} of what it marks is personal"


def _never_hidden(gold: Mapping[str, int], hidden: Mapping[str, int]) -> str:
    """A clause that names labels, commonest first. One stray hit mustn't keep a label out of it."""
    occurring = [label for label in gold if gold[label]]
    labels = sorted(occurring, key=lambda label: (-gold[label], label))
    never = [label for label in labels if hidden[label] == 0]
    hardly = [label for label in labels if 0 < hidden[label] < _HARDLY_EVER * gold[label]]
    clauses = []
    if never:
        clauses.append(f"never hides {in_words(never, 'or')}")
    if hardly:
        clauses.append(f"hardly ever hides {in_words(hardly, 'or')}")
    return f": it {', and '.join(clauses)}" if clauses else ""


def _better_detector(leader: ModelScores, rivals: Sequence[ModelScores]) -> str | None:
    """Recall weighs as it does in char F2. A model that marks less of the gold is never called the better."""

    def merit(model: ModelScores) -> float:
        return ratio(*f_score(model.sums.detection, beta=2)) or 0

    candidates = [model for model in rivals if (model.detection_recall or 0) >= (leader.detection_recall or 0)]
    best = max([leader, *candidates], key=merit)
    if best is leader:
        return None
    return (
        f"For hiding text, {best.model} is better: it marks {percent(best.detection_recall)} of the personal words "
        f"against {percent(leader.detection_recall)}, and {percent(best.detection_precision)} of what it marks is "
        f"personal, against {percent(leader.detection_precision)}."
    )


def _better_redactor(leader: ModelScores, rivals: Sequence[ModelScores]) -> str | None:
    cards = {model.model: model.redaction for model in (leader, *rivals) if model.redaction}
    best = max(cards, key=lambda name: cards[name].char_f2 or 0)
    if best == leader.model:
        return _safer_redactor(leader, rivals)
    card, leading = cards[best], cards[leader.model]
    return (
        f"For hiding text, {best} is better, with {decimal(card.char_f2)} out of 1 (char F2) against "
        f"{decimal(leading.char_f2)}: it hides {percent(card.hidden_share)} of the pieces, "
        f"against {percent(leading.hidden_share)}."
    )


def _safer_redactor(leader: ModelScores, rivals: Sequence[ModelScores]) -> str | None:
    cards = {model.model: model.redaction for model in (leader, *rivals) if model.redaction}
    safest = max(cards, key=lambda name: cards[name].hidden)
    if safest == leader.model:
        return None
    card, leading = cards[safest], cards[leader.model]
    return (
        f"With {safest}, fewer stay exposed ({card.spans - card.hidden:,}), and {percent(card.char_precision)} of what "
        f"it marks is personal, against {percent(leading.char_precision)} for {leader.model}."
    )
