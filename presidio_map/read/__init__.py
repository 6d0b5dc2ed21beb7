"""Reads, counts and rewrites results files. Importing the package itself does not import Polars."""
