"""Page values, fonts, text, flow, tables and imposition. Knows nothing of games."""
