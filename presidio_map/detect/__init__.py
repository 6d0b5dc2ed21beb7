"""Runs detectors on texts, each in a process of its own, and saves what they find."""
