"""Character spans: documents of any known shape become the same token rows as a table."""
