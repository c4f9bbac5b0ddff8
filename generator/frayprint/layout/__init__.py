"""Text, tables, flow, rings and imposition. Knows nothing of games."""
