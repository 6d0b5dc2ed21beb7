"""The command line: each command hands its options to one job, and prints the result."""
