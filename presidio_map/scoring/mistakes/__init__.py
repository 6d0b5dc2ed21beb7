"""A model's misses, false alarms and confusions, with the words around them."""
