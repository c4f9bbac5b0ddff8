"""Writes a tagged PDF. `document.py` puts the file together."""
