"""What is refused as too large to be results."""

MAX_LABELS = 5_000
MAX_LABEL_LENGTH = 200
MAX_RECORD_BYTES = 64 << 20
MAX_NESTING = 100
MAX_COLUMNS = 10_000
MAX_BLANK_BYTES = 4 << 20  # of empty lines in a row
