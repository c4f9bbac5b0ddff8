"""The page in the browser where a night is prepared, and the server behind it."""
