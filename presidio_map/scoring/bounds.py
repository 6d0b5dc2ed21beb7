"""One-sided 95% bounds on what a model will hide in new documents of the same kind.

Misses come in clusters: a name that is missed once is missed throughout its document. So 1,000 spans are worth fewer
than 1,000 trials. Korn and Graubard (1998) take the number of independent trials that would have the same variance,
and give that to Clopper and Pearson's exact bound.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
import polars as pl
from scipy.special import betaincinv, stdtrit

from presidio_map.spans.ranges import Array

RISK = 0.05

# For each share that has a bound: the columns of its successes, and of all its trials.
COUNTED = {
    "hidden_share": (["hidden"], ["hidden", "partly_hidden", "missed"]),
    "protected_share": (["protected"], ["values"]),
}


class Evidence(NamedTuple):
    """For each part: a share, how many independent `trials` it is worth, and how many `units` have a part in it."""

    share: Array
    trials: Array
    units: Array

    def at_least(self, growth: Array | float = 1) -> Array:
        """NaN where there is no share. With `growth`, it is what so many times the documents would prove.

        With no miss, each unit is one trial. A miss never gives a higher bound than that.
        """
        trials, units = self.trials * growth, self.units * growth
        successes = self.share * trials
        with np.errstate(all="ignore"):
            exact = np.where(successes == 0, 0, betaincinv(successes, trials - successes + 1, RISK))
            return np.asarray(np.minimum(exact, RISK ** (1 / units)))


def evidence(rows: pl.DataFrame, parts: int, figure: str) -> Evidence:
    """`rows` are those of a table of sums by unit."""
    hits, sizes = (rows.select(pl.sum_horizontal(names)).to_series().to_numpy() for names in COUNTED[figure])
    part = rows["part"].to_numpy()

    def by_part(values: Array) -> Array:
        return np.bincount(part, values, parts)

    total, units = by_part(sizes), by_part(sizes > 0)
    with np.errstate(all="ignore"):
        share = by_part(hits) / total
        squares = by_part(np.nan_to_num(hits - share[part] * sizes) ** 2)
        variance = squares / total**2 * units / (units - 1)
        for_few_units = (stdtrit(total - 1, 1 - RISK) / stdtrit(units - 1, 1 - RISK)) ** 2
        effective = np.minimum(share * (1 - share) / variance * for_few_units, total)
    varies = squares > 1e-9
    return Evidence(share, np.where(varies, effective, units), units)


def at_most(leaking: int, documents: int) -> float | None:
    """Clopper and Pearson's upper bound on the share of the documents that leak."""
    if documents == 0:
        return None
    return 1.0 if leaking == documents else float(betaincinv(leaking + 1, documents - leaking, 1 - RISK))


def documents_to_show(share: float) -> int:
    """How many documents must show no leak, to prove that fewer than this share leak."""
    return int(np.ceil(np.log(RISK) / np.log(1 - share)))
