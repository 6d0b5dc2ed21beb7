"""The Python API. Each method hands its arguments to one job of the application layer, as each command does.

`mapper.py` has the class. Its methods are spread over the other modules, by topic.
"""
