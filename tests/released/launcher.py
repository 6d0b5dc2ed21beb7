"""Starts `python -m presidio_map` in a process of its own for each request, with its libraries already imported.

Importing them takes most of a short command's time. A request is a line of JSON, and the reply is the exit code.
"""

import contextlib
import importlib
import json
import os
import runpy
import signal
import sys

LIBRARIES = (
    "jinja2",
    "polars",
    "pycountry",
    "rapidfuzz",
    "regex",
    "rich.console",
    "rich.table",
    "ruamel.yaml",
    "typer",
)
SECONDS_ALLOWED = 120


def become_the_command(request):
    signal.alarm(SECONDS_ALLOWED)
    os.chdir(request["folder"])
    for number, path in enumerate(request["streams"]):
        os.dup2(os.open(path, os.O_RDWR), number)
    sys.argv[1:] = request["arguments"]
    runpy.run_module("presidio_map", run_name="__main__", alter_sys=True)
    sys.exit(0)


def serve():
    for name in LIBRARIES:
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    with os.fdopen(os.dup(0)) as requests, os.fdopen(os.dup(1), "w") as replies:
        for line in requests:
            child = os.fork()
            if child == 0:
                become_the_command(json.loads(line))
            _, status = os.waitpid(child, 0)
            print(os.waitstatus_to_exitcode(status), file=replies, flush=True)


if __name__ == "__main__":
    serve()
