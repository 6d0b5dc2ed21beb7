"""The options that issues offer, each saying what it does to the scores."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cached_property

from presidio_map._util.phrases import plural
from presidio_map.core.decisions.change import Change
from presidio_map.core.decisions.model import BOTH, Scope
from presidio_map.core.issues.model import Option, Relock
from presidio_map.core.placement import Placement, Status, place_prediction
from presidio_map.core.projection import Projection
from presidio_map.taxonomy.model import fold


class FixBuilder:
    def __init__(self, projection: Projection) -> None:
        self.projection, self.surface, self.entities = (
            projection,
            projection.surface,
            projection.surface.taxonomy.entities,
        )
        self._namesakes: dict[str, list[Placement]] = defaultdict(list)
        self._broadenings: dict[str, Option] = {}
        for row in projection.placements():
            self._namesakes[fold(row.label)].append(row)

    def namesakes(self, row: Placement) -> list[Placement]:
        """The same label on every side, this one included."""
        return self._namesakes[fold(row.label)]

    def landings(self, row: Placement) -> Counter[str | None]:
        return Counter() if row.is_gold or row.model is None else self.projection.models[row.model].landings[row.label]

    def likeliest(self, row: Placement) -> tuple[str | None, int]:
        """The surface entity under most of a predicted label's tokens, and how many."""
        shared = ((name, tokens) for name, tokens in self.landings(row).items() if name and tokens)
        return min(shared, key=lambda item: (-item[1], item[0]), default=(None, 0))

    def both_sides(self, row: Placement) -> Scope:
        """Everyone's scope, unless a narrower override would go on hiding the new one."""
        return row.override.scope if row.override else BOTH

    def widest(self, row: Placement) -> Scope:
        """Everyone's scope, unless the label means something else to one of them."""
        return self.both_sides(row) if all(r.entity == row.entity for r in self.namesakes(row)) else row.scope

    def map_to(self, row: Placement, target: str, scope: Scope) -> Option:
        whose = " on both sides" if scope == BOTH and len({r.is_gold for r in self.namesakes(row)}) > 1 else ""
        effect = self._gold_effect(row, target) if row.is_gold else self._predicted_effect(row, target)
        return Option(f"Map it to {target}{whose}: {effect}.", Change.mapping(row.label, target, scope))

    def _gold_effect(self, row: Placement, target: str) -> str:
        lifted = self.surface.lift(self.entities[target])
        shared = self._predicted_on[row.label][lifted]
        effect = f"every model must find its {plural(row.tokens, 'token')} as {lifted}"
        return f"{effect} ({plural(shared, 'prediction')} already do)" if shared > 1 else effect

    @cached_property
    def _predicted_on(self) -> dict[str, Counter[str]]:
        """For each gold label, what all the models predict on it, at the surface's depth."""
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for model in self.projection.models.values():
            for (gold, label), tokens in model.model.pairs.items():
                if (row := model.predicted.get(label)) and row.entity:
                    counts[gold][self.surface.lift(row.entity)] += tokens
        return counts

    def _predicted_effect(self, row: Placement, target: str) -> str:
        entity = self.entities[target]
        placed = place_prediction(replace(row, entity=entity), entity, self.surface)
        if placed.status is Status.AMBIGUOUS:
            return "no hits until it is narrowed or its branch is broadened"
        if placed.status is Status.OFF_SURFACE:
            return f"no hits, as the gold has no {placed.surface}"
        landings = self.landings(row)
        hits = landings[placed.surface]
        return f"{plural(hits, 'hit')} and {plural(landings.total() - hits, 'false alarm')}"

    def map_by_hand(self, row: Placement) -> Option:
        how = f"`presidio-map resolve LABEL=ENTITY{' --in-gold' if row.is_gold else ''}`"
        return Option(f"Map it to an entity of your choice with {how}, and it is scored as that entity.")

    def confirm(self, row: Placement, entity: str) -> Option:
        return Option(f"Confirm {entity}: no score changes.", Change.mapping(row.label, entity, self.widest(row)))

    def suppress(self, row: Placement, scope: Scope | None = None) -> Option:
        tokens = plural(row.tokens, "token")
        if row.is_gold:
            description = f"Leave it out of the evaluation: no hit, miss or false alarm on its {tokens}."
        else:
            description = f"Suppress it: no hit and no false alarm from its {tokens}."
        return Option(description, Change.mapping(row.label, None, scope or row.scope))

    def as_plain_text(self, row: Placement) -> Option:
        description = "Treat it as ordinary text: a prediction there is a false alarm."
        return Option(description, Change.mapping(row.label, "O", row.scope))

    def suppress_for_models(self, row: Placement) -> Option:
        models = tuple(other.model for other in self.namesakes(row) if other.model and not other.is_gold)
        effect = "back in the evaluation" if row.pin.entity else "left with no entity, for you to decide next"
        description = f"Suppress it for the model only: the gold's label is {effect} ({plural(row.tokens, 'token')})."
        return Option(description, Change(((row.label, None),), undo=(row.label,), models=models))

    def accept(self, row: Placement, effect: str, reason: str) -> Option:
        models = (row.model,) if row.model else ()
        return Option(f"Accept it: {effect}.", Change(accept=(row.label,), reason=reason, models=models))

    def relock(self, name: str) -> Option:
        path = self.projection.models[name].model.source.path
        description = "Lock this file's gold instead: the surface is derived from it, for every model."
        return Option(description, Relock(path, name)) if path else Option(f"{description} Analyze it with --relock.")

    def broaden(self, branch: str) -> Option:
        if branch not in self._broadenings:
            gained = self._gained_by_broadening(branch)
            effect = f"{plural(gained, 'hit')} gained in all" if gained else "no hit changes"
            description = f"Score all of {branch} as one entity. It favours no model: {effect}."
            self._broadenings[branch] = Option(description, Change(broaden=(branch,)))
        return self._broadenings[branch]

    def _gained_by_broadening(self, branch: str) -> int:
        return sum(
            tokens
            for model in self.projection.models.values()
            for label, row in model.predicted.items()
            if row.entity and row.entity.branch == branch and not row.is_barred
            for name, tokens in model.landings[label].items()
            if name and name != row.surface and self.entities[name].branch == branch
        )
