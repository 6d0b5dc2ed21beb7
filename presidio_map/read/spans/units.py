"""What offsets can count."""

from presidio_map.read.options import TOKEN_OFFSETS, TOKEN_OFFSETS_EXCLUSIVE, UNITS

CODE_POINTS = "codepoints"
TOKEN_UNITS = (TOKEN_OFFSETS, TOKEN_OFFSETS_EXCLUSIVE)
UNIT_NAMES = {
    **UNITS,
    TOKEN_OFFSETS: "tokens, the end included",
    TOKEN_OFFSETS_EXCLUSIVE: "tokens, the end excluded",
}
