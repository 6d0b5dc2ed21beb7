from typing import Annotated

import typer

from presidio_map.cli import completion
from presidio_map.cli.flags import LOCKFILE, MappingOption, PlainFormat, PlainFormatOption
from presidio_map.core.identify.tiers import nearest
from presidio_map.errors import InputError
from presidio_map.lockfile.store import read_lockfile
from presidio_map.render import taxonomy as views
from presidio_map.render.formats.console import console
from presidio_map.render.formats.json import print_json
from presidio_map.taxonomy.model import Entity, Taxonomy, fold


def command(
    entity: Annotated[
        str | None,
        typer.Argument(
            metavar="[ENTITY]",
            help="Show this entity, its aliases and who maps to it.",
            autocompletion=completion.entities,
        ),
    ] = None,
    scheme: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Show this scheme's crosswalk.", autocompletion=completion.schemes),
    ] = None,
    coverage: Annotated[bool, typer.Option("--coverage", help="Count each scheme's labels by branch.")] = False,
    check: Annotated[bool, typer.Option("--check", help="Read and check every file; a clash exits 2.")] = False,
    lockfile_path: MappingOption = LOCKFILE,
    form: PlainFormatOption = PlainFormat.TEXT,
) -> int:
    """Browse and check the hierarchy and the crosswalks. With no arguments, show the tree.

    If there is a lockfile, the files under its `extend` are included.

    Example: presidio-map taxonomy EMAIL_ADDRESS
    """
    if sum((entity is not None, scheme is not None, coverage, check)) > 1:
        raise InputError("ENTITY, --scheme, --coverage and --check are different views", "Give one of them.")
    taxonomy = read_lockfile(lockfile_path, missing_ok=lockfile_path == LOCKFILE).taxonomy()
    view: views.View
    if entity is not None:
        view = views.EntityView(taxonomy, _find(entity, taxonomy))
    elif scheme is not None:
        view = views.SchemeView(taxonomy, taxonomy.crosswalk(scheme))
    else:
        view = (views.CoverageView if coverage else views.CheckView if check else views.TreeView)(taxonomy)
    if form is PlainFormat.JSON:
        print_json({"schema_version": 1, "version": taxonomy.version, **view.facts()})
    else:
        view.show(console())
    return 0


def _find(name: str, taxonomy: Taxonomy) -> Entity:
    if entity := taxonomy.find(name):
        return entity
    if fold(name) in map(fold, taxonomy.schemes):
        raise InputError(f"`{name}` is a scheme, not an entity", f"Give it as --scheme {name}.")
    close = " or ".join(nearest(name, taxonomy))
    raise InputError(
        f"there is no entity `{name}`", f"Did you mean {close}?" if close else "`presidio-map taxonomy` lists them."
    )
