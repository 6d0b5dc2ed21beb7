from pathlib import Path
from typing import Annotated

import typer

from presidio_map.app.choices import FailOn
from presidio_map.app.read_options import ReadOptions
from presidio_map.cli.flags import LOCKFILE, FailOnOption, MappingOption, VerboseReadingOption, output_file
from presidio_map.cli.listener import open_workspace
from presidio_map.cli.read_flags import with_read_options
from presidio_map.render.formats.console import remark, write_text


@with_read_options
def command(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="OUT.html", help="The page; - is standard output.")],
    files: Annotated[
        list[str] | None, typer.Argument(metavar="RESULTS", help="Results to count afresh, beside the lockfile's.")
    ] = None,
    lockfile_path: MappingOption = LOCKFILE,
    fail_on: FailOnOption = FailOn.WARNING,
    scorecard: Annotated[
        bool, typer.Option(help="Read the lockfile's results files again, to show what redaction would leave readable.")
    ] = True,
    verbose: VerboseReadingOption = False,
    *,
    read: ReadOptions,
) -> int:
    """Write one page that says which model is best, what leaks and why. It holds no token text.

    Example: presidio-map report -o report.html
    """
    from presidio_map.app.report import report  # only now: the template engine is slow to load

    target = output_file(output)
    workspace = open_workspace(lockfile_path, verbose=verbose)
    reported = report(workspace, files or [], read, target, fail_on=fail_on, scorecard=scorecard).value
    if target is None:
        write_text(reported.page)
    if reported.failed:
        remark(f"Failed: {reported.failed}. The page says how to settle each.")
        return 1
    return 0
