"""The version, which the package and its build both read."""

__version__ = "0.3.0"
