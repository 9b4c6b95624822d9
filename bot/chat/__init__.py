"""What every feature needs of Discord. It knows no feature."""
