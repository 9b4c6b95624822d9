"""Sentences that every screen shares, and the catalogues of their translations."""
