"""CONFL's rules as pure functions."""
