"""Copies finished pages into file formats, and decides nothing about them."""
