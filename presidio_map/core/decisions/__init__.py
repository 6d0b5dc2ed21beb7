"""What a user has decided about labels, and how a new decision is applied."""
