"""The commands and buttons of challenges, turns and clocks."""
