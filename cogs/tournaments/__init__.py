"""The commands and buttons of tournaments and leagues."""
