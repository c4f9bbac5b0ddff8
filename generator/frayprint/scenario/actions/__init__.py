"""The grammar of actions: what a creature does, from words to data. It starts in `grammar.py`."""
