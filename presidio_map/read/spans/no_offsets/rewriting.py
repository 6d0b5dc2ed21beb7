"""How much of a text may have been rewritten before an alignment would be a guess."""

from presidio_map.read.spans.no_offsets.model import not_aligned

_KEPT_FOR_EACH_CHANGED = 5  # words


def refuse_if_rewritten(changed_words: int, kept_words: int) -> None:
    if changed_words * _KEPT_FOR_EACH_CHANGED > kept_words:
        raise not_aligned(f"it changes {changed_words:,} of the words and keeps {kept_words:,}")
