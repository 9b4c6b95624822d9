"""The way in: the welcome, `/play` and `/help`."""
