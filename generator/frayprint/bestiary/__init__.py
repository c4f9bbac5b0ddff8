"""The built-in monsters, spells and weapons of the SRD."""
