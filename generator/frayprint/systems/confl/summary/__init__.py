"""What the protocol says of each kind of monster."""
