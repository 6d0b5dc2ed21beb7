"""The application layer: one call for each job, which the command line and the Python API share."""
