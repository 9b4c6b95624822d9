"""A player's own puzzles, and a server's daily one."""
