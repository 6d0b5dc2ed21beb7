"""What stands between a mapping and fair scores, and the ways to settle it."""
