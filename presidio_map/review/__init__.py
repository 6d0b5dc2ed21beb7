"""A person labels a random sample of their own texts, on a page that suggests what the detectors found."""
