"""Reads the results that a command names, and tells the user what they were taken for."""

from collections.abc import Sequence

from presidio_map.cli.progress import progress_bar
from presidio_map.lockfile.store import Lockfile
from presidio_map.read.inputs import Input, open_inputs
from presidio_map.read.options import ReadOptions
from presidio_map.render.formats.console import remark


def read_inputs(
    files: Sequence[str], names: Sequence[str], options: ReadOptions, lockfile: Lockfile, known: bool = True
) -> list[Input]:
    with progress_bar("Counting"):
        inputs = open_inputs(files, names, options, lockfile.document.lock, lockfile.folder, known)
    remark(*(line for it in inputs for line in it.remarks))
    return inputs
