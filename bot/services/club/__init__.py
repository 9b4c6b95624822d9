"""The use cases of ratings, settings, rulings and privacy."""
