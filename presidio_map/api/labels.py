"""The mapper's methods that are about labels and the taxonomy, and need no results."""

from __future__ import annotations

from typing import Any

from presidio_map.api.base import MapperBase
from presidio_map.app import labels, schema


class LabelMethods(MapperBase):
    def get_mapping(self, entity: str | None = None, *, model: str | None = None, in_gold: bool = False) -> Any:
        """Find the name that a label is scored under.

        Args:
            entity: The label. Leave it out to get them all, which raises IncompleteMapping while one is unresolved.
            model: The model whose labels are meant. The default is the one analysed last.
            in_gold: Where the gold and the model share a label, answer for the gold's.

        Returns:
            The entity's name, or None for a label that is not scored. With no label, a dict of those by label.
        """
        model = self._or_last(model)
        if entity is None:
            return labels.all_scored_as(self._workspace, model=model, in_gold=in_gold).value
        return labels.scored_as(self._workspace, entity, model=model, in_gold=in_gold).value

    def schema(self) -> dict[str, Any]:
        """Describe the lockfile for an editor.

        Returns:
            Its JSON Schema, which offers the entities of this mapper's taxonomy.
        """
        return schema.schema(self._workspace).value
