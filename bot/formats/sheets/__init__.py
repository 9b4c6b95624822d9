"""A club's spreadsheets of ratings and results."""
