"""What an answer to an open decision would do, in words."""

from collections.abc import Mapping

from presidio_map._util.phrases import plural
from presidio_map.core.decisions.change import Change
from presidio_map.core.questions.model import Answer


def consequences(answer: Answer) -> str:
    """What each model gains or loses by an answer, in tokens, and what the answer leaves to decide."""
    if answer.effects is None:
        return ""
    hits = {model: effect.hits for model, effect in answer.effects.items()}
    false_alarms = {model: effect.false_alarms for model, effect in answer.effects.items()}
    misses = {model: effect.misses for model, effect in answer.effects.items()}
    lost_hits = {model: -gained for model, gained in hits.items()}

    # A token that becomes a hit was a miss, and often a false alarm. Only what goes beyond that needs saying.
    sentences = _by_model("Hits", hits)
    if false_alarms != lost_hits:
        sentences += _by_model("False alarms", false_alarms)
    if misses != lost_hits:
        sentences += _by_model("Misses", misses)
    only_accepts = isinstance(answer.action, Change) and bool(answer.action.accept)
    if not sentences and not only_accepts:
        sentences.append("No model gains or loses.")
    if answer.leaves:
        sentences.append(f"That leaves {plural(answer.leaves, 'issue')} to settle.")
    return " ".join(sentences)


def _by_model(title: str, tokens: Mapping[str, int]) -> list[str]:
    moved = [f"{model} {change:+,}" for model, change in tokens.items() if change]
    return [f"{title}: {', '.join(moved)}."] if moved else []
