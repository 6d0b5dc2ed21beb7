"""Finds a setup: which models to run, which of their labels to keep, and at which thresholds."""
