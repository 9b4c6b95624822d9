"""Keeping dice seeds out of the log when the database refuses a row."""

import sqlalchemy as sa

from bot.storage.database import Database


def hide_refused_rows(database: Database) -> None:
    """PostgreSQL quotes the whole row in its error, which `hide_parameters` does not reach."""

    @sa.event.listens_for(database.engine.sync_engine, "handle_error")
    def redact(context: sa.engine.ExceptionContext) -> None:
        driver_error = context.original_exception.__cause__
        if driver_error and hasattr(driver_error, "detail"):
            driver_error.detail = None
