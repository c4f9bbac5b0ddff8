"""`board` in a template. All that goes in or out is plain data, and can be pickled."""
