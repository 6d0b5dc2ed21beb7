"""The mapper's method that ranks models."""

from __future__ import annotations

from presidio_map.api.base import MapperBase, Names, all_names
from presidio_map.app import score
from presidio_map.app.choices import (
    SAMPLES,
    Bounds,
    ReadOptions,
)
from presidio_map.app.scores import Scores
from presidio_map.errors import IncompleteMapping


class ScoreMethods(MapperBase):
    def score(
        self,
        model: Names = (),
        *,
        auto: bool = False,
        match: str = "token",
        level: str = "detailed",
        beta: float = 1.0,
        min_overlap: float | None = None,
        strict_tags: bool = False,
        merge_adjacent: bool = False,
        min_score: float | None = None,
        by: Names = (),
        intervals: bool = False,
        samples: int = SAMPLES,
        seed: int = 0,
        fail_under: Bounds = (),
        baseline: str | None = None,
        max_drop: Bounds = (),
    ) -> Scores:
        """Rank the models. Raises IncompleteMapping while issues block.

        Args:
            model: The models to rank. The default is all of them.
            auto: Take the decisions of `auto` for this call alone.
            match: What is counted: "token", or spans that agree as "exact" or by "overlap".
            level: "detailed", "branch" or "binary": how fine the entities are.
            beta: How much more recall weighs in F than precision.
            min_overlap: Under "overlap", the share of a gold span that a prediction must cover.
            strict_tags: Discard a span that opens with a stray I- tag.
            merge_adjacent: Join neighbouring spans of one entity, on both sides.
            min_score: Drop predictions below this confidence.
            by: Break the scores down by "entity", "label", "document" or a column.
            intervals: Add 95% intervals, and test each model against the best.
            samples: How many bootstrap samples the intervals take.
            seed: The seed of those samples.
            fail_under: Floors for figures, such as `{"SSN.recall": 0.99}`.
            baseline: The model that `max_drop` compares with.
            max_drop: How much worse than the baseline a figure may be, such as `{"recall": 0.01}`.

        Returns:
            The scores, best model first. A gate that fails raises nothing: their `failed` says why.
        """
        scored = score.score(
            self._workspace,
            [],
            ReadOptions(),
            models=all_names(model or ()),
            auto=auto,
            match=match,
            level=level,
            beta=beta,
            min_overlap=min_overlap,
            strict_tags=strict_tags,
            merge_adjacent=merge_adjacent,
            min_score=min_score,
            by=all_names(by),
            intervals=intervals,
            samples=samples,
            seed=seed,
            fail_under=fail_under,
            baseline=baseline,
            max_drop=max_drop,
        ).value
        if scored.blocked:
            raise IncompleteMapping(scored.blocked.issues)
        return Scores(scored.outcome)
