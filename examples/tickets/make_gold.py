"""Writes gold.jsonl: invented support tickets, with the place of each piece of personal data."""

import json
import random
import re
import unicodedata
from datetime import date, timedelta
from pathlib import Path

from ruamel.yaml import YAML

HERE = Path(__file__).parent
PARTS = YAML(typ="safe").load(HERE / "sentences.yaml")
TICKETS = 300
CLEAN_SHARE = 0.3
LABELS = dict.fromkeys(["FIRST", "LAST", "lower_person", "UPPER_PERSON"], "PERSON") | {"SPELLED_EMAIL": "EMAIL"}
INDIRECT = {"CITY", "DATE", "ORGANIZATION"}  # these identify someone only together with other facts


def customer(draw: random.Random) -> dict[str, str]:
    """One person's details. Phone numbers, domains and network addresses are from ranges that are kept for fiction."""
    first = draw.choice(PARTS["first_names"])
    last = draw.choice(PARTS["last_names"])
    mailbox = re.sub(r"[^a-z.]", "", unicodedata.normalize("NFKD", f"{first}.{last}".lower()))
    line = draw.randrange(100)
    phones = [f"(212) 555-01{line:02}", f"+1 415 555 01{line:02}", f"07700 9001{line:02}", f"555-01{line:02}"]
    day = date(1950, 1, 1) + timedelta(days=draw.randrange(25_000))
    return {
        "PERSON": f"{first} {last}",
        "FIRST": first,
        "LAST": last,
        "lower_person": f"{first} {last}".lower(),
        "UPPER_PERSON": f"{last}, {first}".upper(),
        "EMAIL": f"{mailbox}@example.{draw.choice(['com', 'org', 'net'])}",
        "SPELLED_EMAIL": f"{mailbox} at example dot com",
        "PHONE": draw.choice(phones),
        "CREDIT_CARD": in_groups(draw.choice(PARTS["cards"]), draw.choice(["", " ", "-"])),
        "IBAN": in_groups(draw.choice(PARTS["ibans"]), draw.choice(["", " "])),
        "SSN": f"9{draw.randrange(100):02}-{draw.randrange(1, 50):02}-{draw.randrange(1000, 10_000)}",
        "STREET_ADDRESS": f"{draw.randrange(1, 990)} {draw.choice(PARTS['streets'])}",
        "CITY": draw.choice(PARTS["cities"]),
        "DATE": draw.choice([f"{day.day} {day:%B %Y}", f"{day:%m/%d/%Y}", day.isoformat()]),
        "ORGANIZATION": draw.choice(PARTS["organizations"]),
        "IP_ADDRESS": f"{draw.choice(['192.0.2', '198.51.100', '203.0.113'])}.{draw.randrange(1, 255)}",
    }


def in_groups(number: str, joint: str) -> str:
    return joint.join(re.findall(".{1,4}", number))


def template(draw: random.Random) -> str:
    sentences = draw.sample(PARTS["harmless"], draw.randint(1, 3))
    endings = PARTS["endings"]
    if draw.random() > CLEAN_SHARE:
        sentences += draw.sample(PARTS["personal"], draw.randint(1, 3))
        endings = endings + PARTS["signatures"]
    draw.shuffle(sentences)
    return draw.choice(PARTS["greetings"]) + " ".join(sentences) + draw.choice(endings)


def ticket(number: int, draw: random.Random) -> dict:
    details = customer(draw)
    text = ""
    spans = []
    for words, slot in re.findall(r"([^{]*)(?:\{(\w+)\})?", template(draw)):
        text += words
        if slot:
            label = LABELS.get(slot, slot)
            kind = "QUASI" if label in INDIRECT else "DIRECT"
            end = len(text) + len(details[slot])
            spans.append({"start": len(text), "end": end, "label": label, "identifier_type": kind})
            text += details[slot]
    return {"id": f"t{number:03}", "text": text, "gold": spans}


if __name__ == "__main__":
    seeded = random.Random(0)
    lines = [json.dumps(ticket(number, seeded), ensure_ascii=False) + "\n" for number in range(1, TICKETS + 1)]
    (HERE / "gold.jsonl").write_text("".join(lines), encoding="utf-8")
