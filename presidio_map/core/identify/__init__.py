"""Finds the entity that a label names."""
