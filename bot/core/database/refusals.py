"""Telling trouble with the database from a mistake in our SQL, by the error's code."""

import sqlite3

import sqlalchemy as sa

from bot.errors import BackgammonError, Refusal
from bot.language import N_


class StorageRefusal(Refusal):
    FULL = N_("My disk is full, so nothing was changed. Please tell whoever hosts this bot.")
    BUSY = N_("My database is busy, so nothing was changed. Please try again in a moment.")
    DAMAGED = N_("My database is damaged. Please tell whoever hosts this bot.")
    UNAVAILABLE = N_(
        "I can't use my database just now. Try again later, and check with `/board` first."
    )


class StorageError(BackgammonError):
    """The database cannot be used just now, or at all."""


class DamagedError(StorageError):
    """For a host: the database's own file is at fault."""


DEADLOCK = "40P01"

_SQLITE = {
    sqlite3.SQLITE_FULL: StorageRefusal.FULL,
    sqlite3.SQLITE_BUSY: StorageRefusal.BUSY,
    sqlite3.SQLITE_PROTOCOL: StorageRefusal.BUSY,
    sqlite3.SQLITE_CORRUPT: StorageRefusal.DAMAGED,
    sqlite3.SQLITE_NOTADB: StorageRefusal.DAMAGED,
    sqlite3.SQLITE_CANTOPEN: StorageRefusal.UNAVAILABLE,
    sqlite3.SQLITE_IOERR: StorageRefusal.UNAVAILABLE,
    sqlite3.SQLITE_PERM: StorageRefusal.UNAVAILABLE,
    sqlite3.SQLITE_READONLY: StorageRefusal.UNAVAILABLE,
}
# A whole SQLSTATE, or the two characters of its class.
_POSTGRES = {
    "53100": StorageRefusal.FULL,
    "55P03": StorageRefusal.BUSY,  # A lock was not had in time.
    "40": StorageRefusal.BUSY,  # Rolled back in favour of another transaction.
    "XX001": StorageRefusal.DAMAGED,
    "XX002": StorageRefusal.DAMAGED,
    "08": StorageRefusal.UNAVAILABLE,  # The connection.
    "25006": StorageRefusal.UNAVAILABLE,  # A standby, which only reads.
    "28": StorageRefusal.UNAVAILABLE,  # The login.
    "3D": StorageRefusal.UNAVAILABLE,  # No such database.
    "42501": StorageRefusal.UNAVAILABLE,  # The role's privileges.
    "53": StorageRefusal.UNAVAILABLE,  # Out of memory or connections.
    "57": StorageRefusal.UNAVAILABLE,  # Shut down or cancelled by its operator.
    "58": StorageRefusal.UNAVAILABLE,  # Its operating system.
}


def cause_of(error: Exception) -> BaseException:
    """The driver's own error, which quotes no statement."""
    return (error.orig if isinstance(error, sa.exc.DBAPIError) else None) or error


def sqlstate_of(error: Exception) -> str:
    return getattr(cause_of(error), "sqlstate", None) or ""


def trouble(error: Exception) -> StorageRefusal | None:
    """Name the trouble. None for an error that neither waiting nor the host can mend: a bug."""
    cause = cause_of(error)
    if code := getattr(cause, "sqlite_errorcode", None):
        return _SQLITE.get(code & 0xFF)  # The higher bits only refine it.
    if state := sqlstate_of(error):
        return _POSTGRES.get(state) or _POSTGRES.get(state[:2])
    if isinstance(error, sa.exc.TimeoutError):  # All of the pool's connections are in use.
        return StorageRefusal.BUSY
    cut_off = isinstance(error, sa.exc.DBAPIError) and error.connection_invalidated
    return StorageRefusal.UNAVAILABLE if cut_off or isinstance(cause, OSError) else None
