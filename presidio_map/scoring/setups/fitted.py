"""Recognises the documents that a setup was fitted on, by hashes of their texts."""

from __future__ import annotations

import hashlib
from collections.abc import Collection, Iterable

from presidio_map._util.caller import job
from presidio_map._util.phrases import plural
from presidio_map.core.setups import FittedOn, Setup

SAMPLE_SIZE = 32
_SHORT_DIGITS = 10


def text_hashes(texts: Iterable[str], seed: int) -> list[str]:
    """The same on every machine. Sorting texts by these shuffles them, in another way for each seed."""
    prefix = f"{seed}:".encode()
    return [hashlib.blake2b(prefix + text.encode(), digest_size=12).hexdigest() for text in texts]


def _short(text_hash: str) -> str:
    """Its end, since the start is what the sample was chosen by."""
    return text_hash[-_SHORT_DIGITS:]


def fitted_on(hashes: Collection[str], seed: int) -> FittedOn:
    """`hashes` has one for each document."""
    sample = sorted(set(hashes))[:SAMPLE_SIZE]
    return FittedOn(len(hashes), seed, tuple(map(_short, sample)))


def overlap_warning(setup: Setup, texts: Iterable[str]) -> str | None:
    """A sentence, if some of these texts are among those that the setup was fitted on."""
    fitted = setup.fitted_on
    if fitted is None:
        return None
    found = set(fitted.sample).intersection(map(_short, text_hashes(texts, fitted.seed)))
    if not found:
        return None
    amount = "the" if len(found) == len(set(fitted.sample)) else "some of the"
    return (
        f"The setup {setup.name} is scored on {amount} {plural(fitted.documents, 'document')} that it was fitted on, "
        f"so it looks better here than it will on new text. The held-out figures of {job('tune')} are the fair ones."
    )
