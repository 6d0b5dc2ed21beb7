"""The forms of output: the terminal, JSON, and the markup of other programs."""
