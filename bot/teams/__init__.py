"""Team matches: the members of a channel vote on each turn."""
