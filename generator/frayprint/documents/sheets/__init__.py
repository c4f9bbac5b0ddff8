"""What the systems' sheets have in common, and the sheets that no system owns."""
