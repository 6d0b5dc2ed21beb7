"""What a reader of the redacted text would still see, if every prediction were a mask."""
