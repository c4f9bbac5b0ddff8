"""One request from start to end: read, check, lay out, write. These functions are the Python API."""
