"""CONFL's figures, for handouts and for `frayprint figure`."""
