"""Players and servers, with their preferences and settings."""
