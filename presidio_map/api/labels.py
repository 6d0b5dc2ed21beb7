"""The mapper's methods that are about labels and the taxonomy, and need no results."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from presidio_map._util.caller import option
from presidio_map._util.phrases import listed
from presidio_map.api.base import FilePath, MapperBase, Names, all_names
from presidio_map.app import schema
from presidio_map.app.labels import all_scored_as, scored_as
from presidio_map.app.lookup import PRESIDIO_SCHEME, lookup
from presidio_map.app.taxonomy import browse
from presidio_map.errors import InputError
from presidio_map.render.lookup import lookup_json, presidio_settings
from presidio_map.render.taxonomy import taxonomy_json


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
            return all_scored_as(self._workspace, model=model, in_gold=in_gold).value
        return scored_as(self._workspace, entity, model=model, in_gold=in_gold).value

    def lookup(
        self,
        labels: Names = (),
        *,
        from_file: FilePath | None = None,
        scheme: str | None = None,
        into: str | None = None,
        drop_unmatched: bool = False,
        fuzzy_threshold: float | None = None,
    ) -> list[dict[str, Any]]:
        """Find where labels land and why, with no results. The overrides for both sides apply.

        Args:
            labels: One label, or the labels of one column, with or without tags.
            from_file: A model's config.json, a JSON list or a file with a label a line, to take the labels from.
            scheme: The labels' scheme, or "none", instead of detecting it.
            into: A scheme in which to find each label's place.
            drop_unmatched: Count a label that is unresolved or has no place as dropped on purpose.
            fuzzy_threshold: How alike a misspelt label must be, from 0 to 1. The default is 0.8.

        Returns:
            A dict for each label, with `label`, `entity`, `path`, `tier`, `reason` and `suggestions`. With `into`,
            it also has `into` and `into_reason`.
        """
        found = lookup(
            self._workspace,
            all_names(labels),
            from_file=None if from_file is None else Path(from_file),
            scheme=scheme,
            into=into,
            drop_unmatched=drop_unmatched,
            fuzzy_threshold=fuzzy_threshold,
        )
        return lookup_json(found.value)

    def presidio_configuration(
        self,
        labels: Names = (),
        *,
        from_file: FilePath | None = None,
        scheme: str | None = None,
        drop_unmatched: bool = False,
        fuzzy_threshold: float | None = None,
    ) -> dict[str, Any]:
        """Map a model's labels to Presidio's, to put the model behind Presidio.

        Args:
            labels: The model's labels, with or without tags.
            from_file: The model's config.json, to take the labels from.
            scheme: The labels' scheme, or "none", instead of detecting it.
            drop_unmatched: Have Presidio ignore a label that is unresolved or has no place, which otherwise raises
                InputError.
            fuzzy_threshold: How alike a misspelt label must be, from 0 to 1. The default is 0.8.

        Returns:
            The keywords for Presidio's NerModelConfiguration: `model_to_presidio_entity_mapping`, and
            `labels_to_ignore` if any label is dropped.
        """
        found = lookup(
            self._workspace,
            all_names(labels),
            from_file=None if from_file is None else Path(from_file),
            scheme=scheme,
            into=PRESIDIO_SCHEME,
            drop_unmatched=drop_unmatched,
            fuzzy_threshold=fuzzy_threshold,
        ).value
        if found.failed:
            fix = f"Map each to an entity that Presidio has, or pass {option('drop_unmatched', True)}."
            raise InputError(f"Presidio has no label for {listed(found.unmatched)}", fix)
        return presidio_settings(found)

    def taxonomy(
        self, entity: str | None = None, *, scheme: str | None = None, coverage: bool = False, check: bool = False
    ) -> dict[str, Any]:
        """Browse the hierarchy and the crosswalks. Give at most one argument; with none, you get every entity.

        Args:
            entity: Describe this entity, by its name or an alias.
            scheme: List this scheme's labels.
            coverage: Count each scheme's labels by branch.
            check: Read and check every file, and count what they hold.

        Returns:
            What `presidio-map taxonomy --format json` prints, as a dict.
        """
        entry = browse(self._workspace, entity, scheme=scheme, coverage=coverage, check=check)
        return taxonomy_json(entry.value)

    def schema(self) -> dict[str, Any]:
        """Describe the lockfile for an editor.

        Returns:
            Its JSON Schema, which offers the entities of this mapper's taxonomy.
        """
        return schema.schema(self._workspace).value
