"""The report as one self-contained page. Python lays the tables and charts out, and the templates draw and escape."""
