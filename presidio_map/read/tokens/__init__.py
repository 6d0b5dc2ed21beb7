"""Tables with a token a row."""
