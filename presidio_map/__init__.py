"""Compare PII detectors fairly: map every model's labels and the gold's onto one taxonomy."""

__version__ = "0.1.0"
