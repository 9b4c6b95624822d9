"""All SQL, and the migrations."""

# Erasing a server walks the metadata, so every table must be on it whatever else is imported.
import bot.storage.tournaments.tables  # noqa: F401
