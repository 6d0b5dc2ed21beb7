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

    def auto(self) -> Self:
        """Take the decisions that follow one rule for all models, and need no judgement.

        Returns:
            The mapper.
        """
        return self._resolve(Change(auto=True))

    def undo(self, label: str, *, model: str | None = None, in_gold: bool = False) -> Self:
        """Remove the decisions about a label or a branch.

        Args:
            label: The label, or the branch's own name.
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
