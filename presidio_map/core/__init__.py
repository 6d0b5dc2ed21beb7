"""Mapping as a pure function of counts, decisions and taxonomy: no I/O, no Polars, no printing."""
