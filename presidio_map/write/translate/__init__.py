"""A file with one side only, written again in its own form with other labels."""
