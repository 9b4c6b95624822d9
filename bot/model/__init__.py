"""What the layers pass around. No SQL and no Discord.

Many of these, and the engine's `Match`, `Event` and `Story`, are stored as JSON under their
fields' names. A new field needs a default; a renamed one needs a migration.
"""
