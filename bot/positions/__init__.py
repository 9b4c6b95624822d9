"""A position of one's own: setting it up, and putting it to the channel."""
