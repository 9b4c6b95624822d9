"""What Discord shows of the computer, analysis, lessons and puzzles."""
