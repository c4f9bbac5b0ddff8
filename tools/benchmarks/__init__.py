"""The sections of `benchmark.py`, their inputs, and how a command is measured."""
