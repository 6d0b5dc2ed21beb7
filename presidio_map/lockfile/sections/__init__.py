"""The lockfile's two parts: what people decide, and what the tool has locked."""
