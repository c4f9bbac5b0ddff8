"""The command line: options in, problems and a summary out."""
