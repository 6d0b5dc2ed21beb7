"""What blocks nothing, and still moves the scores enough to be said in full."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from presidio_map._util.caller import decision
from presidio_map._util.phrases import plural
from presidio_map.core.issues.evidence import MIN_EVIDENCE
from presidio_map.core.issues.phrases import joined
from presidio_map.core.placement import Placement, Status
from presidio_map.core.projection import ModelProjection, Projection


@dataclass(frozen=True)
class DroppedOverlap:
    """A label that its crosswalk drops lies on `tokens` of the `gold_tokens` of one surface entity."""

    placement: Placement
    entity: str
    tokens: int
    gold_tokens: int
    gold_name: str  # the entity, with the gold's own labels for it

    @property
    def share(self) -> str:
        return f"{100 * self.tokens // self.gold_tokens}%"


def dropped_covers(model: ModelProjection) -> Iterator[DroppedOverlap]:
    """The dropped labels that cover half of a gold entity or more."""
    for label, placement in model.predicted.items():
        if placement.override or not placement.is_silenced:
            continue
        for entity, tokens in model.landings[label].items():
            if entity and tokens >= MIN_EVIDENCE and 2 * tokens >= model.gold_tokens[entity]:
                yield DroppedOverlap(placement, entity, tokens, model.gold_tokens[entity], _gold_name(entity, model))


def _gold_name(entity: str, model: ModelProjection) -> str:
    """Such as "CASE_NUMBER (CODE)"."""
    labels = [label for label, gold in model.gold.items() if gold.surface == entity]
    return entity if labels == [entity] else f"{entity} ({', '.join(labels)})"


def uncredited(model: ModelProjection) -> Iterator[tuple[Placement, dict[str, int]]]:
    """The wide labels that lose hits for having one entity, each with its tokens on the others that it stands for."""
    for label, placement in model.predicted.items():
        landings = model.landings[label]
        lost = {name: landings[name] for name in placement.wider if landings[name]}
        if lost and not placement.is_credited:
            yield placement, lost


def splittable(projection: Projection) -> dict[str, list[str]]:
    """The surface entities whose children the gold and some model both tell apart, each with the gold's children.

    A model that names one child only, and puts it on another, claims a kind too: it calls every card an IBAN.
    """
    surface = projection.surface
    in_gold = _children_by_surface(list(projection.gold.values()), projection)
    told_apart: set[str] = set()
    for model in projection.models.values():
        predicted = _children_by_surface(list(model.predicted.values()), projection)
        told_apart.update(name for name, children in predicted.items() if len(children) > 1)
        told_apart.update(_misnamed(model, projection))

    offers = {}
    for name in sorted(told_apart):
        is_decided_or_mixed = name in surface.broadened or name in surface.annotated
        if len(in_gold[name]) > 1 and not is_decided_or_mixed:
            offers[name] = sorted(in_gold[name])
    return offers


def _misnamed(model: ModelProjection, projection: Projection) -> Iterator[str]:
    """The surface entities on which the model gets hits by naming another child than the gold's."""
    for gold_label, label in model.pairs:
        gold, predicted = model.gold.get(gold_label), model.predicted.get(label)
        if gold and predicted and gold.surface and gold.surface == predicted.surface:
            children = _children_by_surface([gold, predicted], projection)
            if len(children[gold.surface]) > 1:
                yield gold.surface


def _children_by_surface(placements: Sequence[Placement], projection: Projection) -> dict[str, set[str]]:
    children: dict[str, set[str]] = defaultdict(set)
    for placement in placements:
        if placement.entity and placement.surface and placement.status is Status.LIFTED:
            depth = projection.surface.taxonomy.entities[placement.surface].depth
            children[placement.surface].add(placement.entity.path[depth])
    return children


def hint_caveats(models: Sequence[ModelProjection]) -> list[str]:
    """A sentence for each, to stand beside the scores."""
    caveats = []
    for model in models:
        for cover in dropped_covers(model):
            caveats.append(
                f"{model.name} marks {cover.share} of the gold's {cover.gold_name} as {cover.placement.label}, "
                "which its scheme drops, so those tokens count as misses."
            )
        for placement, lost in uncredited(model):
            tokens = plural(sum(lost.values()), "token")
            caveats.append(
                f"{model.name} uses {placement.label} for {joined(lost)} too, as its scheme intends, and gets no hit "
                f"for {tokens} there. To count them: {decision('credit', placement.label)}."
            )
    return caveats
