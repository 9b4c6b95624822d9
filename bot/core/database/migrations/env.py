"""Alembic runs this file, on the connection that `bot.core.database.schema` hands it."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
