"""Plumbing that knows nothing about labels or scores."""
