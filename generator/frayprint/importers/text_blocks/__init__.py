"""Stat blocks that are written as Markdown, or copied from a page as bare text."""
