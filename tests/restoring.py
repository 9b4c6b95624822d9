"""Backing up a running simulation, and going back to that backup, as a host would."""

import asyncio
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import sqlalchemy as sa

from tests.hosting import backgammon, execute
from tests.postgres import programs

_numbers = count()


def _url(sim):
    return sim.core.database.url.render_as_string(hide_password=False)


def _postgres(program, url, *arguments):
    subprocess.run([programs() / program, f"--dbname={url}", *arguments], check=True)


async def _succeed(url, *command):
    result = await backgammon(*command, DATABASE_URL=url)
    assert result.exit_code == 0, result.output


async def back_up(sim, folder):
    """Returns the new file: from `backgammon backup`, or from `pg_dump`."""
    file = folder / f"backup-{next(_numbers)}"
    if sim.core.database.sqlite:
        await _succeed(_url(sim), "backup", file)
    else:
        await asyncio.to_thread(_postgres, "pg_dump", _url(sim), "-Fc", f"--file={file}")
    return file


async def restore(sim, backup, down_for=0, *, by_hand=False):
    """Stop the bot, restore, and start it. Only a SQLite file can be copied back `by_hand`."""
    url, file = _url(sim), sim.core.database.file

    async def put_back():
        if by_hand:
            shutil.copy(backup, file)
        elif file:
            await _succeed(url, "restore", backup)
        else:
            await execute(url, sa.text("DROP SCHEMA public CASCADE"))
            await execute(url, sa.text("CREATE SCHEMA public"))
            _postgres("pg_restore", url, backup)
            await _succeed(url, "restore", "--in-place")

    def meanwhile():
        with ThreadPoolExecutor() as apart:  # This thread's loop is running.
            apart.submit(asyncio.run, put_back()).result()

    await sim.restart(down_for, meanwhile=meanwhile)
    await sim.wait(0)
