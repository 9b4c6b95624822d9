"""The real bot in the simulator's local page, with no token or account."""
