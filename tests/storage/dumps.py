"""Dumps of databases, which any simulation can take for its own."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

FOLDER = Path(__file__).parent / "formats"
# The Discord IDs in the dumps: the server, its channel, Ann, Bob and Cat.
_IDS = [f"14560744439808000{end}" for end in (17, 20, 21, 22, 23)]


def _ids_of(sim):
    return [str(one.id) for one in (sim.guild, sim.channel, sim.ann, sim.bob, sim.cat)]


def _swapped(dump, old_ids, new_ids):
    new = dict(zip(old_ids, new_ids, strict=True))
    return re.sub("|".join(old_ids), lambda old: new[old[0]], dump)


def standard_ids(sim, dump):
    return _swapped(dump, _ids_of(sim), _IDS)


async def restore(sim, name):
    """Restart on a dump, as this simulation's server and members."""
    dump = _swapped((FOLDER / name).read_text("utf-8"), _IDS, _ids_of(sim))
    path = sim.core.database.file

    def replace_the_database():
        path.unlink()
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(dump)

    await sim.restart(meanwhile=replace_the_database)
