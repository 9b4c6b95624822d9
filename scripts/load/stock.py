"""A database of live matches, and the Discord that they are played in."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from random import Random

from bot.app import create_bot
from bot.core.database.connection import Database
from bot.core.database.schema import migrate
from bot.core.people import Person
from bot.core.places import Place
from bot.core.work import UnitOfWork, transaction
from bot.engine.story import Entry
from bot.members.model import Pace
from bot.play import saving, starts, timekeeping
from bot.play.model.terms import Terms
from bot.play.model.views import Update
from bot.settings import Settings
from scripts.load.stretches import Stretch
from tests.wire.api import Discord
from tests.wire.payloads import snowflake

BOARD_ID = snowflake()
"""The stand-in keeps messages by channel, so all first boards can share an ID.

It is of now, as the bot refuses a button that is older than its match.
"""
_A_SERVER = 100
_USER_IDS = 10**6
# Matches that nobody plays in the run hold about as many events as one to 3 points.
_SHORT = 120


@dataclass(frozen=True)
class Originals:
    file: Path
    pairs: Sequence[tuple[Stretch, Update]]


@dataclass(frozen=True)
class Stored:
    """A match that can be played, with the one that it is a copy of."""

    id: int
    channel_id: int
    users: tuple[int, int]
    stretch: Stretch
    original: Update


def add_threads(discord: Discord, count: int) -> list[tuple[int, int, int]]:
    """The server, parent and thread of each match."""
    places = []
    for _ in range(count // _A_SERVER):
        parent_id = discord.add_channel(guild_id := discord.add_guild())
        places += [
            (guild_id, parent_id, discord.add_channel(guild_id, parent_id))
            for _ in range(_A_SERVER)
        ]
    return places


@transaction
async def _store(work: UnitOfWork, number: int, stretch: Stretch) -> Update:
    people = Person(2 * number + 1, "Ann"), Person(2 * number + 2, "Bob")
    terms = Terms(stretch.match.state.rules.length, rated=True, pace=Pace.DAILY)
    stored = await starts.create(work, Place(1, number + 1), people, terms, at_once=True)
    afters = [*(match for match, _ in stretch.before[1:]), stretch.match]
    for (before, event), after in zip(stretch.before, afters, strict=True):
        if after.version != before.version:
            entry = Entry.of(event, before.state, after.state)
            stored.facts.story = stored.facts.story.add(entry)
    stored.record([event for _, event in stretch.before])
    stored.match, stored.seed_message_id = stretch.match, 1
    stored.outbox.message_id, stored.facts.newcomers = BOARD_ID, frozenset()
    timekeeping.hold(work, stored)
    timekeeping.pass_clock(work, stored)
    timekeeping.release(work, stored)
    return await saving.save(work, stored)


async def store_originals(file: Path, stretches: Sequence[Stretch]) -> Originals:
    """One match for each stretch, stored by the bot's own code."""
    core = create_bot(Settings(_env_file=None, database_url=f"sqlite:///{file}")).core
    await migrate(core.database)
    pairs = [(one, await _store(core, number, one)) for number, one in enumerate(stretches)]
    await core.database.close()
    return Originals(file, pairs)


async def stock(
    file: Path, places: Sequence[tuple[int, int, int]], originals: Originals
) -> list[Stored]:
    """Copy the originals into all the places. Returns the tenth that may be played."""
    await migrate(database := Database(f"sqlite:///{file}"))
    await database.close()
    chance, pairs = Random(0), originals.pairs
    short = [pair for pair in pairs if len(pair[0].before) < _SHORT]
    copies = []
    for index, (*_, channel_id) in enumerate(places):
        # Each player has two matches, against their neighbours in the server.
        first = index - index % _A_SERVER
        users = _USER_IDS + index, _USER_IDS + first + (index + 1) % _A_SERVER
        copies.append(
            Stored(index + 1, channel_id, users, *chance.choice(short if index % 10 else pairs))
        )
    _copy(file, originals.file, places, copies)
    return chance.sample(copies[::10], len(copies[::10]))


def _copy(
    file: Path, originals: Path, places: Sequence[tuple[int, int, int]], copies: Sequence[Stored]
) -> None:
    with closing(sqlite3.connect(file)) as db:
        db.row_factory = sqlite3.Row
        db.executescript("PRAGMA journal_mode=OFF; PRAGMA cache_size=-200000")
        db.execute("ATTACH ? AS originals", [str(originals)])
        rows = {row["id"]: dict(row) for row in db.execute("SELECT * FROM originals.matches")}
        for copy, (guild_id, parent_id, _) in zip(copies, places, strict=True):
            row = rows[copy.original.view.id] | {
                "id": copy.id,
                "guild_id": guild_id,
                "channel_id": copy.channel_id,
                "parent_id": parent_id,
                "player0": copy.users[0],
                "player1": copy.users[1],
                "waiting_for": copy.users[copy.stretch.match.state.decider],
                "seed": f"{copy.stretch.recording:064}",
            }
            marks = ", ".join("?" * len(row))
            db.execute(f"INSERT INTO matches VALUES ({marks})", [*row.values()])
            db.execute(
                "INSERT INTO players (id, user_id, preferences) VALUES (?1, ?1, '{}')",
                copy.users[:1],
            )
            db.execute(
                "INSERT INTO events SELECT ?, number, at, event FROM originals.events "
                "WHERE match_id = ?",
                (copy.id, copy.original.view.id),
            )
        db.executescript(
            "INSERT INTO servers (guild_id, settings) SELECT DISTINCT guild_id, '{}' FROM matches;"
            "PRAGMA journal_mode=WAL"
        )
