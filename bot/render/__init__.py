"""A state as a picture or as text."""
