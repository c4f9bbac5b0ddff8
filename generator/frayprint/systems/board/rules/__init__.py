"""The board's rules as pure functions."""
