"""What a label was identified as, and by which rule."""

from dataclasses import dataclass
from enum import StrEnum

DEFAULT_THRESHOLD = 0.8


class Tier(StrEnum):
    OVERRIDE = "override"
    SCHEME = "scheme"
    EXACT = "exact"
    COUNTRY = "country"
    COUNTRY_FALLBACK = "country_fallback"
    WORDS = "words"
    FUZZY = "fuzzy"
    UNRESOLVED = "unresolved"

    @property
    def is_guess(self) -> bool:
        return self in (Tier.COUNTRY_FALLBACK, Tier.WORDS, Tier.FUZZY)


@dataclass(frozen=True)
class Identity:
    """`entity` is None for an unresolved label, and for one that its scheme declares unmapped.

    `reason` is a short phrase where the tier alone doesn't explain the answer, and otherwise empty.
    `covers` names the Article 9 entities that this label includes, as gold `NRP` includes `RELIGION`.
    `nearest` holds suggestions for a label with no entity; they are pinned so that `issues` needs no word lists.
    `also` names the other entities that the label's scheme uses the label for, each with its subtree.
    """

    entity: str | None
    tier: Tier
    reason: str = ""
    covers: tuple[str, ...] = ()
    nearest: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
