"""A process must not end while one of Polars' threads is still inside a Python source."""

import subprocess
import sys

# The query fails on its first batch, while Polars is already asking for the second.
SCRIPT = """
import atexit, threading, time
is_at_work = threading.Event()
atexit.register(lambda: print("at work" if is_at_work.is_set() else "at rest"))  # runs after the wait under test

import polars as pl
from presidio_map.errors import InputError
from presidio_map.read import table
from presidio_map.read.failures import collect

def batches(_wanted):
    while True:
        yield pl.DataFrame({"cell": ["x"]})
        is_at_work.set()
        time.sleep(1)
        is_at_work.clear()

def refuse(_batch):
    is_at_work.wait(10)
    raise InputError("refused")

{patch}
try:
    collect(table.scan_batches(batches, {"cell": pl.String()}).map_batches(refuse, streamable=True), "a")
except InputError:
    raise SystemExit(2)
"""


def run(patch=""):
    script = SCRIPT.replace("{patch}", patch)
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)


def test_the_process_waits_for_a_source_that_is_at_work():
    done = run()
    assert (done.returncode, done.stdout, done.stderr) == (2, "at rest\n", "")


def test_polars_does_not_wait_by_itself():
    """Once this fails, winding_down.py can go."""
    assert run("table.supervised = lambda batches: batches").stdout == "at work\n"
