"""The kit for working with spans, which reading, scoring and redacting share. Nothing here reads or writes a file."""

# A letter, a digit, or an accent or vowel sign that belongs to one. The same pattern serves Polars and `regex`.
LETTER = r"[\p{L}\p{N}\p{M}]"
