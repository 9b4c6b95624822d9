"""The use cases of the computer, analysis, lessons and puzzles."""
