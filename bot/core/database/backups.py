"""Copies of a SQLite database, made while it is in use. All of this blocks."""

import os
import re
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bot.core.database.opening import read_only_uri
from bot.core.database.refusals import DamagedError, StorageError, StorageRefusal, trouble

DAYS_KEPT = 7
_STEPS_A_SYNC = 20_000
MARK = "CREATE TABLE IF NOT EXISTS from_backup (erased BIGINT)"
"""Tells a backup from a database in use. It is outside the schema, so it fits any release's.

Its rows are the aliases of players who are known to have been erased since.
"""


def back_up(file: Path, target: Path) -> None:
    """The target appears whole or not at all. Only its owner can read it: it holds dice seeds."""
    uri = read_only_uri(file)
    _require_sound(file, uri)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        handle, partial = tempfile.mkstemp(".partial", f"{target.name}.", target.parent)
        try:
            with (
                os.fdopen(handle, "wb") as written,
                closing(sqlite3.connect(uri, uri=True)) as source,
            ):
                # One sync of it all at the end would hold up the bot's own, and so every move.
                source.set_progress_handler(lambda: os.fsync(written), _STEPS_A_SYNC)
                source.execute("VACUUM INTO ?", [partial])
                with closing(sqlite3.connect(partial)) as made:
                    made.execute(MARK)
                os.fsync(written)
            Path(partial).replace(target)
        finally:
            Path(partial).unlink(missing_ok=True)
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise StorageError(f"Cannot back up {file} to {target}: {cause}") from None


def _require_sound(file: Path, uri: str) -> None:
    """A copy of a damaged or empty file would pass for a backup, and push out a good one."""
    try:
        with closing(sqlite3.connect(uri, uri=True)) as source:
            (verdict,) = source.execute("PRAGMA quick_check(1)").fetchone()
            ours = source.execute("PRAGMA table_info(matches)").fetchall()
    except sqlite3.Error as error:
        if trouble(error) is not StorageRefusal.DAMAGED:
            raise StorageError(f"Cannot read {file}: {error}") from None
        verdict = str(error)
    if verdict != "ok":
        raise DamagedError(f"{file} is damaged: {' '.join(verdict.split())}")
    if not ours:
        raise StorageError(f"{file} holds no club.")


def dated(file: Path, time: float, remark: str = "") -> Path:
    """Where the bot keeps its own backup of that day."""
    day = datetime.fromtimestamp(time, UTC).date()
    return file.parent / "backups" / f"{file.stem}-{day}{remark}.db"


def back_up_daily(file: Path, now: float) -> None:
    """Make today's backup unless it is there, and only then drop the oldest."""
    target = dated(file, now)
    if not target.exists():
        back_up(file, target)
        _prune(file, target)


def _prune(file: Path, newest: Path) -> None:
    # Days that have a backup are counted, so a long stop does not cost all the earlier ones.
    ours = re.compile(
        re.escape(file.stem) + r"-(\d{4}-\d\d-\d\d)(-before-\w+)?\.db(\.\w+\.partial)?"
    )
    found = {
        path: name[1] for path in newest.parent.iterdir() if (name := ours.fullmatch(path.name))
    }
    # A clock that was once wrong may have left later dates, which must not crowd out today's.
    days = sorted({day for day in found.values() if day <= found[newest]})
    for path, day in found.items():
        if day in days[:-DAYS_KEPT]:
            path.unlink()
