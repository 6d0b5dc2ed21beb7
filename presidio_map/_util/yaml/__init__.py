"""Reads YAML with its positions, and edits it without disturbing the rest of the text."""
