"""Finds the spans in output that has no offsets, as LLMs and redaction services return it."""
