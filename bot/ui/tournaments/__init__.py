"""What players see of tournaments and leagues."""
