"""The `locked` section, laid out so that a new run of a model changes its digests and counts, and nothing else."""
