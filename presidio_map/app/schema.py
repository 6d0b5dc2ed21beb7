"""The job `schema`: the lockfile's JSON Schema, for editors."""

from typing import Any

from presidio_map.app.workspace import Workspace, as_job
from presidio_map.lockfile.schema import lockfile_schema


@as_job
def schema(workspace: Workspace) -> dict[str, Any]:
    """It offers the entities of the workspace's taxonomy, a team's own among them."""
    workspace.warn(*workspace.mapping.idle_decisions())
    return lockfile_schema(workspace.taxonomy)
