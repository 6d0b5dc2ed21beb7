"""The mapper's methods that show issues and record decisions."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Self

from presidio_map.api.base import MapperBase, Names, all_names, none_or_one
from presidio_map.app import issues, resolve
from presidio_map.app.choices import (
    Change,
    Issue,
    read_target,
)


class DecisionMethods(MapperBase):
    def get_issues(self, model: str | None = None) -> list[Issue]:
        """List the gold's issues and one model's.

        Args:
            model: The model. The default is the one analysed last or, if this mapper has analysed none, all.

        Returns:
            The issues, gravest first. Their options' commands work on the mapper's lockfile, so `save` first.
        """
        verdict = issues.issues(self._workspace, models=none_or_one(self._or_last(model))).value
        return issues.with_their_commands(self._workspace, verdict.issues)

    def get_decisions(self, model: str | None = None) -> list[issues.Question]:
        """List the open decisions. Each is a question that settles one or more issues.

        Args:
            model: Only those about the gold and this model. The default is all the models.

        Returns:
            Those that block, the weightiest first, and then the optional ones. Each option says what every model
            would gain or lose. Its command works on the mapper's lockfile, so `save` first.
        """
        verdict = issues.issues(self._workspace, models=none_or_one(model)).value
        return issues.questions_with_commands(self._workspace, verdict)

    def map(self, targets: Mapping[str, str | None], *, model: str | None = None, in_gold: bool = False) -> Self:
        """Say what labels mean. This holds for the gold and for every model, unless you narrow it.

        Args:
            targets: For each label an entity or an alias, "O" for ordinary text, or None to drop the label.
            model: Decide for this model's predictions only.
            in_gold: Decide for the gold only.

        Returns:
            The mapper.
        """
        pairs = []
        for label, target in targets.items():
            pairs.append((str(label), None if target is None else read_target(str(target))))
        return self._resolve(Change(targets=tuple(pairs), in_gold=in_gold, models=none_or_one(model)))

    def broaden(self, *branches: Names) -> Self:
        """Score each of these branches of the taxonomy as one entity.

        Args:
            *branches: Names of branches, such as "LOCATION".

        Returns:
            The mapper.
        """
        return self._resolve(Change(broaden=all_names(*branches)))

    def split(self, *entities: Names) -> Self:
        """Score the children of each of these entities apart. It is the opposite of `broaden`.

        Args:
            *entities: Names of entities, such as "FINANCIAL".

        Returns:
            The mapper.
        """
        return self._resolve(Change(split=all_names(*entities)))

    def credit(self, label: Names, *, model: str | None = None) -> Self:
        """Count a predicted label as a hit on every entity that its scheme means by it.

        Args:
            label: One label, such as "account_number", or several.
            model: Credit it for this model only.

        Returns:
            The mapper.
        """
        return self._resolve(Change(credit=all_names(label), models=none_or_one(model)))

    def accept(self, label: Names, reason: str, *, model: str | None = None) -> Self:
        """Turn a label's warning into a note, so that it no longer blocks.

        Args:
            label: One label, or several.
            reason: Why that is acceptable. The lockfile keeps it for reviewers.
            model: Accept it for this model only.

        Returns:
            The mapper.
        """
        return self._resolve(Change(accept=all_names(label), reason=reason, models=none_or_one(model)))

    def gold_types_only(self, enabled: bool = True) -> Self:
        """Drop every predicted type that the gold doesn't annotate, unless it is accepted.

        Args:
            enabled: False stops dropping them.

        Returns:
            The mapper.
        """
        return self._resolve(Change(gold_types_only=enabled))

    def freeze_gold(self, enabled: bool = True) -> Self:
        """Require the gold to stay as it is. Results whose gold has other counts then block.

        Args:
            enabled: False lets the gold change again.

        Returns:
            The mapper.
        """
        return self._resolve(Change(freeze_gold=enabled))

    def auto(self) -> Self:
        """Broaden the branches that are ambiguous, and drop the predicted types that the gold lacks.

        Returns:
            The mapper.
        """
        return self._resolve(Change(auto=True))

    def undo(self, label: str, *, model: str | None = None, in_gold: bool = False) -> Self:
        """Remove the decisions about a label or an entity.

        Args:
            label: The label. An entity's own name also ends its broadening or its split.
            model: Remove only those for this model.
            in_gold: Remove only those for the gold.

        Returns:
            The mapper.
        """
        return self._resolve(Change(undo=(label,), in_gold=in_gold, models=none_or_one(model)))

    def forget(self, model: str) -> Self:
        """Remove a model, with the decisions that were about it alone.

        Args:
            model: The model's name.

        Returns:
            The mapper.
        """
        return self._resolve(Change(forget=(model,)))

    def _resolve(self, change: Change) -> Self:
        resolved = resolve.resolve(self._workspace, change).value
        self._workspace.note(*resolved.done)
        return self
