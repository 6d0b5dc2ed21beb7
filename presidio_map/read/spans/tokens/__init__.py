"""Tokens of character spans: their counts for token scores, and their rows for exports and error lists."""
