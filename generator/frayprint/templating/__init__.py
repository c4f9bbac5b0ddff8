"""The sandbox that templates run in, and the process that bounds it."""
