"""Scores, from the core's result. Importing the package itself does not import Polars."""
