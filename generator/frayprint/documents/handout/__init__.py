"""Handouts: Markdown with live rules becomes pages."""
