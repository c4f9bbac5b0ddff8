"""Sets Markdown as slabs. Cards and handouts are both written in it."""
