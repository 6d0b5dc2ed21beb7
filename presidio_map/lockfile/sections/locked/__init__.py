"""The `locked` section, laid out so that a new run of a model changes its count lines and nothing else."""
