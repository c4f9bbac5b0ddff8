"""The validated, frozen model of what users type."""
