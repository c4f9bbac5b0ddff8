"""Finds and reads the files, folders and vaults that a night draws on."""
