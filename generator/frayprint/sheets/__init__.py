"""Game facts become pages."""
