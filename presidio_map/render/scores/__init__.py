"""Scores, in each form of output."""
