"""What the page can ask of the server. Each module has a `router`."""
