"""A detector's output that is the text again: with tags in it, or redacted."""

from presidio_map.read.spans.no_offsets.model import Found
from presidio_map.read.spans.no_offsets.redacted import read_redacted
from presidio_map.read.spans.no_offsets.tagged import added_tags, read_tagged


def spans_of_output(text: str, output: str) -> list[Found]:
    """The spans that the output marks in the text. One that can't be aligned raises an InputError with no file."""
    if output == text:
        return []
    tags = added_tags(text, output)
    if any(tag.closes for tag in tags):
        return read_tagged(text, output, tags)
    return read_redacted(text, output)
