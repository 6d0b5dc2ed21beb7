"""What the benchmarks share: seeded data, and whole processes timed side by side."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

TOOL = [sys.executable, "-m", "presidio_map"]
BLOCK = 1_000_000  # rows; larger files repeat a block under new sentence ids
# The gold's spelling and the model's. With B- and I- tags, each side has 50 labels and O.
LABELS = [
    ("FIRST_NAME", "GIVENNAME"),
    ("LAST_NAME", "SURNAME"),
    ("EMAIL_ADDRESS", "EMAIL"),
    ("PHONE_NUMBER", "PHONE"),
    ("POSTAL_CODE", "ZIP_CODE"),
    ("BIRTH_DATE", "DOB"),
    ("MEDICAL_RECORD_NUMBER", "MRN"),
    ("CREDIT_CARD", "CREDITCARD"),
    *(
        (name, name.lower())
        for name in "USERNAME STREET_ADDRESS CITY COUNTRY COMPANY SSN PASSPORT DRIVER_LICENSE TAX_ID BANK_ACCOUNT "  # noqa: SIM905
        "TIME AGE GENDER JOB_TITLE IP_ADDRESS URL PASSWORD".split()
    ),
]


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def python(code: str, *arguments: object) -> list[str]:
    return [sys.executable, "-c", code, *map(str, arguments)]


def tool(*arguments: object) -> list[str]:
    return [*TOOL, *map(str, arguments)]


def run_once(command: Sequence[str], folder: Path | None = None) -> Cost:
    """Wall time and peak resident memory of one process, which may exit 0 or 1."""
    with tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        said = errors.read().decode(errors="replace")
    if process.returncode not in (0, 1) or "Traceback" in said:
        raise SystemExit(f"{' '.join(command)} failed:\n{said}")
    return Cost(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def measure(
    commands: Mapping[str, Sequence[str]],
    repeats: int = 5,
    folder: Path | None = None,
    before_each: Callable[[str], None] = lambda name: None,
) -> dict[str, Cost]:
    """Each command's median time and highest memory. They take turns, so that a busy moment costs them all alike."""
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    for _ in range(repeats):
        for name, command in commands.items():
            before_each(name)
            costs[name].append(run_once(command, folder))
    return {
        name: Cost(statistics.median(cost.seconds for cost in runs), max(cost.megabytes for cost in runs))
        for name, runs in costs.items()
    }


def print_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |")
    print(flush=True)


def make_results(path: Path, rows: int, seed: int = 0) -> Path:
    """A token table as Parquet or CSV. A child makes it, as Linux counts a parent's memory to its children."""
    subprocess.run([sys.executable, __file__, str(path), str(rows), str(seed)], check=True)
    return path


def _write_results(path: Path, rows: int, seed: int) -> None:
    """Sentences of 20 tokens, in runs of 2. A fifth are annotated; the model finds 80%, and errs on 2% of all."""
    import polars as pl

    def draw(of: pl.Expr, salt: int, sides: int) -> pl.Expr:
        return of.hash(seed * 10 + salt) % sides

    def tagged(kind: pl.Expr, side: int, is_entity: pl.Expr) -> pl.Expr:
        names = kind.replace_strict(dict(enumerate(pair[side] for pair in LABELS)))
        return pl.when(is_entity).then(pl.when(row % 2 == 0).then(pl.lit("B-")).otherwise(pl.lit("I-")) + names)

    row = pl.int_range(min(rows, BLOCK))
    run = row // 2
    kind, is_gold, is_noise = draw(run, 1, len(LABELS)), draw(run, 2, 5) == 0, draw(run, 3, 50) == 0
    guess = pl.when(is_noise).then(draw(run, 4, len(LABELS))).otherwise(kind)
    block = pl.select(
        sentence_id=row // 20,
        token=pl.format("w{}", draw(row, 5, 30_000)),
        annotation=tagged(kind, 0, is_gold).fill_null("O"),
        prediction=tagged(guess, 1, is_noise | (is_gold & (draw(run, 6, 5) > 0))).fill_null("O"),
    )
    parts = [block.lazy().with_columns(pl.col("sentence_id") + start // 20) for start in range(0, rows, BLOCK)]
    frame = pl.concat(parts).head(rows)
    if path.suffix == ".csv":
        frame.sink_csv(path)
    else:
        frame.sink_parquet(path)


if __name__ == "__main__":
    _write_results(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
