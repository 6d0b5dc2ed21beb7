"""Labels and issues, in each form of output."""
