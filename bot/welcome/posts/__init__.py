"""What Discord shows of the way in."""
