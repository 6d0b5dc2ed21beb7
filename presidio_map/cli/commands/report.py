from pathlib import Path
from typing import Annotated

import typer

from presidio_map._util.files import STANDARD_STREAM, refuse_overwrite
from presidio_map.cli.flags import LOCKFILE, FailOnOption, MappingOption, with_read_options
from presidio_map.cli.inputs import read_inputs
from presidio_map.lockfile.store import read_lockfile
from presidio_map.lockfile.verdict import FailOn, Verdict
from presidio_map.read.inputs import map_in_memory
from presidio_map.read.options import ReadOptions
from presidio_map.render.formats.console import remark, write_text


@with_read_options
def command(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="OUT.html", help="The page; - is standard output.")],
    files: Annotated[
        list[str] | None, typer.Argument(metavar="RESULTS", help="Results to count afresh, beside the lockfile's.")
    ] = None,
    lockfile_path: MappingOption = LOCKFILE,
    fail_on: FailOnOption = FailOn.WARNING,
    *,
    read: ReadOptions,
) -> int:
    """Write the whole audit as one page, with no token text.

    Example: presidio-map report -o audit.html
    """
    from presidio_map.render.report.page import render_report

    lockfile = read_lockfile(lockfile_path)
    mapping = lockfile.mapping()
    inputs = read_inputs(files, [], read, lockfile) if files else []
    if inputs:
        analysis = map_in_memory(mapping, inputs)
        mapping = analysis.mapping
        remark(*analysis.remarks)
    remark(*mapping.news(lockfile.document.snapshot))
    target = None if str(output) == STANDARD_STREAM else output
    if target:
        refuse_overwrite(target, *lockfile.files(with_results=True), *(file for it in inputs for file in it.files))
    verdict = Verdict(mapping, lockfile, fail_on)
    write_text(render_report(verdict), target)
    if verdict.failed:
        remark(f"Failed: {verdict.failed}. The page says how to settle each.")
    return 1 if verdict.failed else 0
