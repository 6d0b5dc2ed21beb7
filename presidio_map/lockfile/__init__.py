"""Reads and writes mapping.yaml."""
