"""Scores that count spans."""
