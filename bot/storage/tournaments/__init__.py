"""Tournaments and leagues, as they are stored."""
