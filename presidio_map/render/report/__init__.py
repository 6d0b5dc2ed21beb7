"""The audit as one self-contained page. Python lays the charts out, and the templates draw and escape."""
