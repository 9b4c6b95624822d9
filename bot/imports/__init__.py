"""A club's ratings and results from a sheet or a real board."""
