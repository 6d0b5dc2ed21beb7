"""Digests that are stored in files. They are SHA-256, which no upgrade of a library can change."""

import hashlib

_LENGTH = 16  # hexadecimal digits


def text_digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:_LENGTH]
