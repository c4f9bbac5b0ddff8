"""How any typed record is read, checked and described. Knows no particular key."""
