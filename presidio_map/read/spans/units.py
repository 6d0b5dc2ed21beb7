"""What offsets can count."""

from presidio_map.read.options import END_INCLUDED, TOKEN_OFFSETS, TOKEN_OFFSETS_EXCLUSIVE, UNITS

CODE_POINTS = "codepoints"
TOKEN_UNITS = (TOKEN_OFFSETS, TOKEN_OFFSETS_EXCLUSIVE)
UNIT_NAMES = {
    **UNITS,
    END_INCLUDED: "code points, the end included",
    TOKEN_OFFSETS: "tokens, the end included",
    TOKEN_OFFSETS_EXCLUSIVE: "tokens, the end excluded",
}
