"""The combat systems, one to a folder. None knows of another."""
