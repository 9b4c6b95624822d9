"""All that a player sees: embeds, buttons, wording and error replies."""
