"""The Python API: `load`, `lay_out`, `export` and `write`, and the commands that join them."""
