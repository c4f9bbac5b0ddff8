"""Cards: what is on each, and how they lie on a sheet."""
