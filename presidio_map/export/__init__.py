"""Writes results again, with their labels mapped."""
