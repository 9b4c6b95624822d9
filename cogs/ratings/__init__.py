"""Ratings, leaderboards, profiles and rulings."""
