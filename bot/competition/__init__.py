"""The arithmetic of ratings, clocks and pairings."""
