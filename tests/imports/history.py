"""A server with a long history, stored far faster than it could be played."""

import random
from dataclasses import asdict, replace

import sqlalchemy as sa

from bot.core.clock import DAY
from bot.core.database.documents import to_json
from bot.core.people import Person
from bot.core.places import Place
from bot.core.work import transaction
from bot.engine.events import Event, Kind
from bot.members.model import Pace
from bot.members.store.players import enrol_all
from bot.play import starts
from bot.play.model.terms import Terms
from bot.play.store import tables as played_tables
from bot.ratings import positions, ratings
from bot.ratings.formula import Rating, rate
from bot.ratings.model import PlayerResult
from bot.ratings.store import tables as rated_tables


async def fill(core, guild_id, players, finished, unfinished=0, events=0):
    """Users from 1 up play at random. Returns the winner and loser of each match, by its key."""
    played = await _store(core, guild_id, players, finished, unfinished, events)
    await ratings.begin_replay(core, guild_id)
    await replay(core, guild_id)
    return played


async def replay(core, guild_id):
    while await ratings.replay_some(core, guild_id):
        pass


@transaction
async def _store(work, guild_id, players, finished, unfinished, events):
    """One real match gives the row that all the others are copied from."""
    tx, chance, matches = work.tx, random.Random(1), played_tables.matches
    keys = await enrol_all(tx, range(1, players + 1))
    people, terms = (Person(1, "Player"), Person(2, "Player")), Terms(3, True, pace=Pace.DAILY)
    real = await starts.create(work, Place(guild_id, 1), people, terms, at_once=True)
    model = (
        (await tx.run(matches.delete().filter_by(id=real.id).returning(matches))).one()._asdict()
    )
    del model["id"]
    pairs = [chance.sample(range(1, players + 1), 2) for _ in range(finished + unfinished)]
    times = [work.now - 60 * DAY * (1 - number / finished) for number in range(finished)]
    over = to_json(replace(real.match, over=True, winner=0))
    rows = [
        model
        | {"channel_id": 10**6 + number, "player0": keys[first], "player1": keys[second]}
        | {"name0": f"P{first}", "name1": f"P{second}"}
        for number, (first, second) in enumerate(pairs)
    ]
    for row, at in zip(rows, times, strict=False):
        row |= {"ended_at": at, "ending": "played", "winner": 0, "snapshot": over}
    await tx.run(matches.insert(), rows)
    theirs = sa.select(matches.c.id).filter_by(guild_id=guild_id).where(matches.c.id > real.id)
    match_ids = sorted((await tx.run(theirs)).scalars())
    first = await positions.after_all(work, guild_id)
    await tx.run(
        rated_tables.results.insert(), _results(guild_id, keys, match_ids, pairs, times, first)
    )
    for number in range(events):
        values = map(sa.literal, (number + 1, work.now, to_json(Event(Kind.ROLL, 0, (3, 1)))))
        await tx.run(
            played_tables.events.insert().from_select(
                played_tables.events.c, theirs.add_columns(*values)
            )
        )
    return dict(zip(match_ids, pairs[:finished], strict=False))


def _results(guild_id, keys, match_ids, pairs, times, first):
    standing, rows = dict.fromkeys(keys, Rating()), []
    for match_id, pair, at in zip(match_ids, pairs, times, strict=False):
        before = [standing[user] for user in pair]
        for seat, after in enumerate(rate(*before, 3)):
            standing[pair[seat]] = after
            side = PlayerResult(
                guild_id, match_id, seat, keys[pair[seat]], keys[pair[1 - seat]], at, 3, True,
                not seat, 2, 0, before[seat].experience, before[seat].value, after.value,
                position=first + len(rows),
            )  # fmt: skip
            rows.append({name: value for name, value in asdict(side).items() if name != "id"})
    return rows
