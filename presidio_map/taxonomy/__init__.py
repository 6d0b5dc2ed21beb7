"""Loads and checks the data in the top-level taxonomy/ folder."""
