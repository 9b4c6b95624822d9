"""What Discord shows of ratings, settings, rulings and privacy."""
