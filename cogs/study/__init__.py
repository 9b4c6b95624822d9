"""The commands and buttons of the computer, analysis, lessons and puzzles."""
