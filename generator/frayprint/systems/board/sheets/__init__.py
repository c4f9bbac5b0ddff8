"""The initiative board, its tokens, its page for the GM and its figure."""
