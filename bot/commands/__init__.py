"""The subcommands of `backgammon`, one a file."""
