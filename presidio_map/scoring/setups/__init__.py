"""Setups: the union of several models' filtered predictions, scored like any one of them."""
