"""Variants of a labelled document: the same text, spelled otherwise or with other names, and its gold moved to fit."""
