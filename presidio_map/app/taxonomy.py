"""The jobs `taxonomy` and `schema`: the hierarchy for a person to browse, and for an editor to offer."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from presidio_map._util.caller import job, option
from presidio_map._util.options import Options, flag
from presidio_map.app.lookup import warn_of_idle_decisions
from presidio_map.app.workspace import Workspace, as_job
from presidio_map.core.identify.tiers import nearest
from presidio_map.errors import InputError
from presidio_map.lockfile.schema import lockfile_schema
from presidio_map.taxonomy import catalogue
from presidio_map.taxonomy.catalogue import CatalogueEntry
from presidio_map.taxonomy.hierarchy import Entity, Taxonomy, fold
from presidio_map.taxonomy.load import load_taxonomy


@dataclass(frozen=True)
class BrowseOptions(Options):
    scheme: str | None = flag(None, "Show this scheme's crosswalk.", "NAME", offers="schemes")
    coverage: bool = flag(False, "Count each scheme's labels by branch.")
    check: bool = flag(False, "Read and check every file. A clash is an error.")


@as_job
def browse(workspace: Workspace, entity: str | None, options: BrowseOptions) -> CatalogueEntry:
    """One entity, one crosswalk, the coverage or the check. With none of these, the whole hierarchy."""
    scheme, coverage, check = options.scheme, options.coverage, options.check
    asked = [entity is not None, scheme is not None, coverage, check]
    if asked.count(True) > 1:
        choices = f"an entity, {option('scheme')}, {option('coverage')} and {option('check')}"
        raise InputError(f"{choices} each show something else", "Give one of them.")
    taxonomy = workspace.taxonomy if check else _taxonomy_despite_decisions(workspace)
    warn_of_idle_decisions(workspace)
    if entity is not None:
        return CatalogueEntry(taxonomy.version, catalogue.entity_use(_find(entity, taxonomy), taxonomy))
    if scheme is not None:
        return CatalogueEntry(taxonomy.version, taxonomy.crosswalk(scheme))
    if coverage:
        return CatalogueEntry(taxonomy.version, catalogue.coverage(taxonomy))
    if check:
        return CatalogueEntry(taxonomy.version, catalogue.totals(taxonomy))
    return CatalogueEntry(taxonomy.version, catalogue.hierarchy(taxonomy))


def _taxonomy_despite_decisions(workspace: Workspace) -> Taxonomy:
    """The message about a decision with a wrong entity sends the user here, so that fault is only a warning."""
    try:
        return workspace.taxonomy
    except InputError as error:
        files = [workspace.lockfile.folder / name for name in workspace.decisions.extend]
        taxonomy = load_taxonomy(files)
        workspace.warn(str(error))
        return taxonomy


def _find(name: str, taxonomy: Taxonomy) -> Entity:
    if entity := taxonomy.find(name):
        return entity
    if any(fold(name) == fold(scheme) for scheme in taxonomy.schemes):
        raise InputError(f"`{name}` is a scheme, not an entity", f"Give it as {option('scheme', name)}.")
    close = " or ".join(nearest(name, taxonomy))
    fix = f"Did you mean {close}?" if close else f"`{job('taxonomy')}` lists them."
    raise InputError(f"there is no entity `{name}`", fix)


@as_job
def schema(workspace: Workspace) -> dict[str, Any]:
    """It offers the entities of the workspace's taxonomy, a team's own among them."""
    workspace.warn(*workspace.mapping.idle_decisions())
    return lockfile_schema(workspace.taxonomy)
