"""From files to a night: our YAML, other tools' formats and the bestiary."""
