import re


def find(text):
    return [(match.start(), match.end(), "NUMBER") for match in re.finditer(r"\d{4,}", text)]
