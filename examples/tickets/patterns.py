"""A detector of your own can be this small: a function from a text to a list of spans."""

import re

PATTERNS = {
    "EMAIL": r"[\w.]+@\w+\.\w+",
    "SSN": r"\b\d{3}-\d{2}-\d{4}\b",
    "PHONE": r"(?:\(\d{3}\) |\+1 \d{3} )?\b555[- ]\d{4}\b|\b07\d{3} \d{6}\b",
    "STREET_ADDRESS": r"\b\d+ (?:[A-Z]\w+ )+(?:Road|Street|Lane|Avenue)\b",
}


def find(text):
    return [
        {"start": match.start(), "end": match.end(), "label": label}
        for label, pattern in PATTERNS.items()
        for match in re.finditer(pattern, text)
    ]
