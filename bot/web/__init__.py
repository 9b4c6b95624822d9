"""What every feature needs of the site. It knows no feature."""
