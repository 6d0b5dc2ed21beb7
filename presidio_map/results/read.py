"""The way in: any form of results becomes one `Results`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from presidio_map.results import frames
from presidio_map.results.columns import Side, find_roles
from presidio_map.results.counting import Tokens, count
from presidio_map.results.delimited import find_header, read_delimited
from presidio_map.results.options import ReadOptions
from presidio_map.results.parquet import MAGIC, read_folder, read_parquet
from presidio_map.results.results import Results
from presidio_map.results.source import STDIN, open_source


def read_results(source: Path | str, options: ReadOptions) -> Results:
    """Read, check and count a file or a folder of Parquet parts. The string "-" is standard input."""
    if source != STDIN and Path(source).is_dir():
        table = read_folder(Path(source))
    elif (file := open_source(source, options.encoding)).magic.startswith(MAGIC):
        table = read_parquet(file)
    elif header := find_header(file, options):
        table = read_delimited(file, header, options, quoted=options.quoting != "none")
    else:
        raise file.error("has no header", "Name its columns with --annotation-column and --prediction-column.")
    return count(Tokens(table, find_roles(table, options, Side.BOTH)), options)


def read_frame(frame: Any, options: ReadOptions) -> Results:
    """Read, check and count a Polars or pandas DataFrame."""
    frame = frames.snapshot(frame)
    table = frames.frame_table(frame)
    return replace(count(Tokens(table, find_roles(table, options, Side.BOTH)), options), origin=frame)
