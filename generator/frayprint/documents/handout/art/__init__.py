"""The pictures that a writer brings: finding them, reading them safely, and drawing them."""
