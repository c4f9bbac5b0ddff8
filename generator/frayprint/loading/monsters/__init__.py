"""From a name to a finished monster: found, inherited from its base, and armed."""
