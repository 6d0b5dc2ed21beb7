"""The decisions that are still open, as plain questions, and the other answers to those that are settled."""
