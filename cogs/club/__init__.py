"""The commands and buttons of ratings, settings, rulings and privacy."""
