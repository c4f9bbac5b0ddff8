"""Reads Markdown, in every dialect that writers have, into one tree. `nodes.py` lists its nodes."""
