"""Small results for the report's tests, and the text of a page."""

import html
import json
import re
from pathlib import Path

SENTENCE = "Zorblat Quenneville rang 0161 4960 {number:03} from Xanthippolis about the weather"
NAME, PHONE, CITY, WEATHER = (0, 19), (25, 38), (44, 56), (67, 74)
TEXT_WORDS = ("Zorblat", "Quenneville", "4960", "Xanthippolis", "weather")


def text_of(markup):
    in_line = re.sub("</?(dfn|a|b)( [^>]*)?>", "", markup)
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", in_line)).split())


def section(page, name):
    """Its text, or None."""
    found = re.search(f'<(section|footer) id="{name}"[^>]*>(.*?)</\\1>', page, re.S)
    return found and text_of(found[2])


def span(place, label, **fields):
    return {"start": place[0], "end": place[1], "label": label, **fields}


def write_lines(path, records):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return str(path)


def write_spans(folder=".", documents=12):
    """A gold, and two models. `names` finds each name and city; `digits` each phone number, and a false alarm."""
    gold, names, digits = [], [], []
    for number in range(documents):
        spans = [
            span(NAME, "PERSON", identifier_type="DIRECT"),
            span(PHONE, "PHONE_NUMBER", identifier_type="DIRECT"),
            span(CITY, "CITY", identifier_type="QUASI"),
        ]
        gold.append({"id": number, "text": SENTENCE.format(number=number), "spans": spans})
        names.append({"id": number, "predicted": [span(NAME, "PERSON"), span(CITY, "CITY")], "seconds": 0.5})
        found = [span(PHONE, "PHONE_NUMBER", score=0.9), span(WEATHER, "PHONE_NUMBER", score=0.2)]
        digits.append({"id": number, "predicted": found, "seconds": 0.25})
    files = {"gold": gold, "names": names, "digits": digits}
    return [write_lines(Path(folder, f"{name}.jsonl"), records) for name, records in files.items()]
