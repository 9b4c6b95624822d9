"""Draws, brackets and tie-breaks, with no I/O."""
