"""`export --table`, in every form but SQL."""

import sys
from pathlib import Path

from presidio_map.core.audit import Audit
from presidio_map.core.view import Level
from presidio_map.files import atomic_write
from presidio_map.lockfile.store import Lockfile
from presidio_map.render.console import remark
from presidio_map.render.mapping_table import as_csv, as_json, as_sssom, table_rows

_FORMS = {"csv": as_csv, "json": as_json, "sssom": as_sssom}


def export_table(
    audit: Audit, lockfile: Lockfile, to: str, output: Path | None, model: str | None, level: Level
) -> int:
    """Raises IncompleteMapping while issues block: whoever applied the table would get distorted scores."""
    models = (model,) if model else audit.model_names
    remark(*audit.news(lockfile.document.record))
    audit.require_settled(*models, level=level)
    remark(*audit.caveats(*models))
    write_text(_FORMS[to](table_rows(audit, models, level), audit), output)
    return 0


def write_text(text: str, output: Path | None) -> None:
    """As UTF-8 on standard output too, whatever the terminal's encoding."""
    if output is None:
        sys.stdout.buffer.write(text.encode())
        return
    with atomic_write(output) as stream:
        stream.write(text.encode())
    remark(f"Wrote {output}.")
