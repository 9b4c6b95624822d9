"""Tournaments, and leagues on top of them. Playing a match knows nothing of this package."""
