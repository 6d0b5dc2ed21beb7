"""How the shells say how to read a file. It is apart from `choices`, which every command loads."""

from presidio_map.read.options import PATH_OPTIONS, ReadOptions

__all__ = ["PATH_OPTIONS", "ReadOptions"]
