"""The mapper's method that ranks models."""

from __future__ import annotations

from presidio_map.api.base import MapperBase, Names, all_names, as_number, as_number_or_none, as_whole_number
from presidio_map.app import score
from presidio_map.app.read_options import ReadOptions
from presidio_map.app.score import SAMPLES, Bounds, GivenThresholds
from presidio_map.app.scores import Scores
from presidio_map.errors import IncompleteMapping


class ScoreMethods(MapperBase):
    def score(
        self,
        model: Names = (),
        *,
        setup: Names = (),
        auto: bool = False,
        match: str = "token",
        level: str = "detailed",
        beta: float = 1.0,
        min_overlap: float | None = None,
        strict_tags: bool = False,
        merge_adjacent: bool = False,
        min_iou: float | None = None,
        flatten: bool = False,
        min_score: GivenThresholds = None,
        unmapped: bool = False,
        redaction: bool = False,
        forgive: Names | None = None,
        rank_by: str | None = None,
        by: Names = (),
        intervals: bool = False,
        samples: int = SAMPLES,
        seed: int = 0,
        sensitivity: bool = False,
        fail_under: Bounds = (),
        fail_over: Bounds = (),
        baseline: str | None = None,
        max_drop: Bounds = (),
        no_new_leaks: bool = False,
    ) -> Scores:
        """Rank the models. Raises IncompleteMapping while issues block.

        Args:
            model: The models to rank. The default is all of them.
            setup: Setups of the lockfile, each scored as one more model.
            auto: Take the decisions of `auto` for this call alone.
            match: What is counted: "token", or spans that agree as "exact", by "overlap", or "paired" one to one.
            level: "detailed", "branch" or "binary": how fine the entities are.
            beta: How much more recall weighs in F than precision.
            min_overlap: Under "overlap", the share of a gold span that a prediction must cover.
            strict_tags: Discard a span that opens with a stray I- tag.
            merge_adjacent: Join neighbouring spans of one entity, on both sides.
            min_iou: Under "paired", the least intersection over union of a pair.
            flatten: Keep only the longest of overlapping spans, after mapping.
            min_score: Drop predictions below this confidence. Give a number, numbers by the model's own label such
                as `{"PERSON": 0.6}`, or both as `[0.3, "PERSON=0.6"]`.
            unmapped: Compare the labels as they are written. No issue blocks this.
            redaction: Take every prediction for a mask, and give each model a scorecard. No issue blocks this.
            forgive: With `redaction`, the words that are no leak, in place of titles such as Mr. `[]` forgives none.
            rank_by: The figure that ranks the models. The default is "f", or "char_f2" with `redaction`.
            by: Break the scores down by "entity", "label", "document" or a column.
            intervals: Add 95% intervals, and test each model against the best.
            samples: How many bootstrap samples the intervals take.
            seed: The seed of those samples.
            sensitivity: Score each decision's other options, and list those that change the order.
            fail_under: Floors for figures, such as `{"SSN.recall": 0.99}`.
            fail_over: Ceilings for figures where less is better, such as `{"SSN.fn": 0}`.
            baseline: The model that `max_drop` and `no_new_leaks` compare with.
            max_drop: How much worse than the baseline a figure may be, such as `{"recall": 0.01}`.
            no_new_leaks: Fail if a span that the baseline hid is exposed. This implies `redaction`.

        Returns:
            The scores, best model first. A gate that fails raises nothing: their `failed` says why.
        """
        scored = score.score(
            self._workspace,
            [],
            ReadOptions(),
            models=all_names(model or ()),
            setups=all_names(setup),
            auto=auto,
            match=match,
            level=level,
            beta=as_number("beta", beta),
            min_overlap=as_number_or_none("min_overlap", min_overlap),
            strict_tags=strict_tags,
            merge_adjacent=merge_adjacent,
            min_iou=as_number_or_none("min_iou", min_iou),
            flatten=flatten,
            min_score=min_score,
            unmapped=unmapped,
            redaction=redaction,
            forgive=None if forgive is None else all_names(forgive),
            rank_by=rank_by,
            sensitivity=sensitivity,
            by=all_names(by),
            intervals=intervals,
            samples=as_whole_number("samples", samples),
            seed=as_whole_number("seed", seed),
            fail_under=fail_under,
            baseline=baseline,
            max_drop=max_drop,
            fail_over=fail_over,
            no_new_leaks=no_new_leaks,
        ).value
        if scored.blocked:
            raise IncompleteMapping(scored.blocked.issues)
        return Scores(scored.outcome)
