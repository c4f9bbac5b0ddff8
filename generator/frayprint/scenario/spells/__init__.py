"""Spells as they are stated, listed and cast."""
