"""Writes results and datasets again: mapped, translated or redacted."""
