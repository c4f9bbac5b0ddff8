"""Other tools' files. Each reader gives monsters and encounters in the shape of our own YAML."""
