"""A Discord bot for playing backgammon with friends."""
