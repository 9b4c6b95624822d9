"""Challenges, turns, clocks and playing ahead."""
