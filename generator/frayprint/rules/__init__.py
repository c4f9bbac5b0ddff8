"""Each combat system as pure functions: no drawing, and no files but its own numbers."""
