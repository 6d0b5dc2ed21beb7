"""Which ids of documents may be shown. An id may be a name or an address, and so as personal as the text."""

import re
from functools import cache

from presidio_map.read.columns import input_data, texts


def shown_id(document_id: object) -> str | None:
    """`17`, `t017` and `ticket-17` are shown. For any other id this is None, and the document's place must do."""
    if document_id is None:
        return None
    written = str(document_id)
    return written if _serial_number().fullmatch(written) else None


@cache
def _serial_number() -> re.Pattern[str]:
    words = "|".join(texts(input_data("ids.yaml")["serial_words"]))
    return re.compile(rf"[a-z]|(({words}|[a-z])[-_ ]?)?\d{{1,6}}", re.ASCII | re.IGNORECASE)
