"""Matches and their events."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.documents import from_json, to_json
from bot.core.store import jobs
from bot.core.store.jobs import JobKey, Shards
from bot.engine.events import Event
from bot.engine.line import Line
from bot.engine.match import Match
from bot.members.store.players import COLUMNS, read_player
from bot.members.store.sign_ins import last_browser
from bot.members.store.tables import players
from bot.play.model.matches import Ending, Facts, PublicMatch, Timing
from bot.play.model.notices import Board, MatchOutbox
from bot.play.model.stored import StoredMatch
from bot.play.model.terms import Terms
from bot.play.model.views import MatchLocation, SeedRolls
from bot.play.store.tables import events, matches

_SEATS = [players.alias(f"seat{seat}") for seat in (0, 1)]
_READ = [column for column in matches.c if column.name not in ("given_up", "due")]
_MATCHES = (
    sa.select(
        *_READ,
        *(c.label(f"{seat.name}_{c.name}") for seat in _SEATS for c in seat.c[COLUMNS]),
        *(last_browser(seat.c.id).label(f"{seat.name}_browser") for seat in _SEATS),
    )
    .join(_SEATS[0], _SEATS[0].c.id == matches.c.player0)
    .join(_SEATS[1], _SEATS[1].c.id == matches.c.player1)
)
_LIVE = matches.c.ended_at.is_(None)

# Built once: every turn runs these, and building a statement costs more than running it.
_BY_ID = _MATCHES.where(matches.c.id == sa.bindparam("key"))
_BY_CHANNEL = _MATCHES.where(matches.c.channel_id == sa.bindparam("key"), _LIVE)
_LOCKING = {query: query.with_for_update(of=matches) for query in (_BY_ID, _BY_CHANNEL)}
_UPDATE = matches.update().where(matches.c.id == sa.bindparam("key"))
_SAVE = _UPDATE.where(matches.c.revision == sa.bindparam("seen"))
_APPEND = events.insert()

_PLAIN = (
    "guild_id", "channel_id", "seed_message_id", "event_count", "touched_at", "ended_at", "winner",
    "parent_id", "waiting_for", "deadline",
)  # fmt: skip
_LARGEST_KEY = 2**31 - 1
_SET_JOBS = "match-due"


def _read(row: sa.Row[Any]) -> StoredMatch:
    first, width = len(_READ), len(COLUMNS)
    return StoredMatch(
        id=row.id,
        players=(read_player(*row[first : first + width]), read_player(*row[first + width : -2])),
        browsers_until=(row.seat0_browser, row.seat1_browser),
        names=(row.name0, row.name1),
        terms=from_json(Terms, row.terms),
        seed=row.seed,
        earlier=from_json(tuple[SeedRolls, ...], row.earlier_seeds) if row.earlier_seeds else (),
        key=row.page_key,
        match=from_json(Match, row.snapshot),
        line=row.line and from_json(Line, row.line),
        facts=from_json(Facts, row.facts),
        outbox=from_json(MatchOutbox, row.outbox),
        board=from_json(Board, row.board),
        timing=from_json(Timing, row.timing),
        dues=from_json(dict[str, float], row.dues),
        revision=row.revision,
        started_at=row.started_at,
        ending=row.ending and Ending(row.ending),
        **{name: getattr(row, name) for name in _PLAIN},
    )


def _values(stored: StoredMatch) -> dict[str, Any]:
    return {
        "name0": stored.names[0],
        "name1": stored.names[1],
        "terms": to_json(stored.terms),
        "snapshot": to_json(stored.match),
        "line": stored.line and to_json(stored.line),
        "facts": to_json(stored.facts),
        "timing": to_json(stored.timing),
        "outbox": to_json(stored.outbox),
        "board": to_json(stored.board),
        "given_up": stored.outbox.given_up,
        **_due_values(stored.dues),
        "ending": stored.ending,
        **{name: getattr(stored, name) for name in _PLAIN},
    }


def _due_values(dues: dict[str, float]) -> dict[str, Any]:
    return {"dues": to_json(dues), "due": min(dues.values(), default=None)}


def _cached(tx: Tx, match_id: int | None) -> StoredMatch | None:
    """Find a live match as it was last written. Should that be out of date, `save` notices."""
    known: StoredMatch | None = tx.cached(("match", match_id))
    return known and known.copy()


async def _one(tx: Tx, query: sa.Select[Any], key: int, lock: bool) -> StoredMatch | None:
    rows = await tx.fetch(_LOCKING[query] if lock else query, {"key": key})
    return _read(rows[0]) if rows else None


async def _all(tx: Tx, query: sa.Select[Any]) -> list[StoredMatch]:
    return [_read(row) for row in await tx.run(query)]


async def by_id(tx: Tx, match_id: int, *, lock: bool = False) -> StoredMatch | None:
    if known := _cached(tx, match_id):
        return known
    return await _one(tx, _BY_ID, match_id, lock) if 0 < match_id <= _LARGEST_KEY else None


async def live_in(tx: Tx, channel_id: int, *, lock: bool = False) -> StoredMatch | None:
    known = _cached(tx, tx.cached(("match in", channel_id)))
    if known and known.channel_id == channel_id:
        return known
    return await _one(tx, _BY_CHANNEL, channel_id, lock)


def _played_by(
    player_id: int | sa.BindParameter[int], *conditions: sa.ColumnElement[bool]
) -> sa.CompoundSelect[Any]:
    # A union, so that each seat's index is used whatever the planner knows.
    return sa.union_all(
        *(
            sa.select(matches.c.id).where(seat == player_id, *conditions)
            for seat in (matches.c.player0, matches.c.player1)
        )
    )


def _in_server(guild_id: int | None) -> sa.ColumnElement[bool]:
    # Adding 0 keeps the planner off the server's index, which is far longer than a player's.
    return (matches.c.guild_id + 0) == guild_id


async def latest_of(tx: Tx, player_id: int, guild_id: int | None, limit: int) -> list[StoredMatch]:
    """The player's matches in that server, the newest first."""
    keys = _played_by(player_id, _in_server(guild_id)).order_by(sa.desc("id")).limit(limit)
    return await _all(tx, _MATCHES.where(matches.c.id.in_(keys)).order_by(matches.c.id.desc()))


async def latest_finished(tx: Tx, guild_id: int, limit: int) -> list[StoredMatch]:
    query = _MATCHES.where(matches.c.guild_id == guild_id, ~_LIVE)
    return await _all(tx, query.order_by(matches.c.ended_at.desc()).limit(limit))


async def live_in_server(tx: Tx, guild_id: int) -> list[StoredMatch]:
    return await _all(tx, _MATCHES.where(matches.c.guild_id == guild_id, _LIVE))


async def live_before(tx: Tx, guild_id: int, before: int | None, limit: int) -> list[StoredMatch]:
    query = _MATCHES.where(matches.c.guild_id == guild_id, _LIVE)
    query = query.where(matches.c.id < (before or _LARGEST_KEY))
    return await _all(tx, query.order_by(matches.c.id.desc()).limit(limit))


async def by_ids(tx: Tx, match_ids: Sequence[int]) -> list[StoredMatch]:
    return await _all(tx, _MATCHES.where(matches.c.id.in_(match_ids)))


async def ids_of(tx: Tx, player_id: int) -> list[int]:
    return sorted((await tx.run(_played_by(player_id))).scalars())


async def live_of(tx: Tx, player_id: int, *, lock: bool = False) -> list[StoredMatch]:
    query = _MATCHES.where(matches.c.id.in_(_played_by(player_id, _LIVE))).order_by(matches.c.id)
    return await _all(tx, query.with_for_update(of=matches) if lock else query)


_MAY_WAIT = _played_by(
    sa.bindparam("key"),
    _LIVE,
    sa.or_(matches.c.waiting_for == sa.bindparam("key"), matches.c.waiting_for.is_(None)),
)
_BY_URGENCY = (
    sa.select(matches.c.id, matches.c.waiting_for)
    .where(matches.c.id.in_(_MAY_WAIT))
    .order_by(matches.c.deadline.nulls_last(), matches.c.touched_at)
)


async def may_wait_for(tx: Tx, player_id: int) -> dict[int, bool]:
    """Find the player's live matches, the most urgent first, less those that wait for another.

    Tells of each whether it surely waits for them.
    """
    rows = await tx.fetch(_BY_URGENCY, {"key": player_id})
    return {row.id: row.waiting_for is not None for row in rows}


async def finished_of(tx: Tx, player_id: int, limit: int) -> list[StoredMatch]:
    """List their finished matches in every server, the newest first."""
    keys = _played_by(player_id, ~_LIVE).order_by(sa.desc("id")).limit(limit)
    return await _all(tx, _MATCHES.where(matches.c.id.in_(keys)).order_by(matches.c.id.desc()))


async def locations(tx: Tx, guild_id: int) -> list[MatchLocation]:
    """Where the server's live matches are."""
    query = sa.select(matches.c.id, matches.c.channel_id, matches.c.parent_id, matches.c.timing)
    rows = await tx.run(query.where(matches.c.guild_id == guild_id, _LIVE))
    return [
        MatchLocation(
            row.id, row.channel_id, row.parent_id, from_json(Timing, row.timing).channel_lost
        )
        for row in rows
    ]


async def rename_some(tx: Tx, player_id: int, name: str, most: int) -> bool:
    """Rename up to that many in each seat. Returns whether more may be left."""
    counts = []
    tx.forget_cached()
    for seat in (0, 1):
        theirs = matches.c[f"player{seat}"] == player_id, matches.c[f"name{seat}"] != name
        keys = sa.select(matches.c.id).where(*theirs).limit(most).correlate(None)
        update = matches.update().where(matches.c.id.in_(keys)).values({f"name{seat}": name})
        counts.append((await tx.run(update)).rowcount)
    return most in counts


async def has_played(tx: Tx, player_id: int, times: int = 1) -> bool:
    return (await tx.run(_played_by(player_id).offset(times - 1).limit(1))).first() is not None


async def last_channel(tx: Tx, guild_id: int, player_id: int) -> int | None:
    query = sa.select(sa.func.coalesce(matches.c.parent_id, matches.c.channel_id))
    theirs = matches.c.id.in_(_played_by(player_id, _in_server(guild_id)))
    return (await tx.run(query.where(theirs).order_by(matches.c.id.desc()).limit(1))).scalar()


async def terms_between(
    tx: Tx, guild_id: int | None, pair: Sequence[int], since: float
) -> list[Terms]:
    """The terms of the matches that these two players have started since then."""
    query = sa.select(matches.c.terms).where(
        matches.c.player0.in_(pair),
        matches.c.player1.in_(pair),
        _in_server(guild_id),
        matches.c.started_at > since,
    )
    return [from_json(Terms, terms) for terms in (await tx.run(query)).scalars()]


async def add(tx: Tx, stored: StoredMatch) -> None:
    values = _values(stored) | {
        "player0": stored.players[0].id,
        "player1": stored.players[1].id,
        "seed": stored.seed,
        "page_key": stored.key,
        "started_at": stored.started_at,
    }
    stored.id = (await tx.run(matches.insert().returning(matches.c.id), values)).scalar_one()


async def save(tx: Tx, stored: StoredMatch, at: float) -> None:
    """Write its row and its new events. Raises `ConflictError` if the row has changed meanwhile."""
    await _write(tx, stored, _values(stored))
    if new := stored.new_events:
        numbered = enumerate(new, stored.event_count - len(new) + 1)
        shared = {"match_id": stored.id, "at": at}
        await tx.send(_APPEND, *(shared | {"number": n, "event": to_json(e)} for n, e in numbered))
    stored.new_events = ()
    tx.keep(("match", stored.id), None if stored.match.over else stored.copy())
    tx.keep(("match in", stored.channel_id), stored.id)
    # The runner has its timer set, though no job is.
    tx.changed_jobs[_SET_JOBS, stored.id] = min(stored.dues.values(), default=None)


async def save_seeds(tx: Tx, stored: StoredMatch) -> None:
    values = {"seed": stored.seed, "earlier_seeds": to_json(stored.earlier)}
    await _write(tx, stored, values)


async def _write(tx: Tx, stored: StoredMatch, values: dict[str, Any]) -> None:
    await tx.send(_SAVE, values | {"key": stored.id, "seen": stored.revision}, must_change=True)
    stored.revision += 1


_EVENTS = (
    sa.select(events.c.event)
    .where(events.c.match_id == sa.bindparam("key"))
    .where(events.c.number > sa.bindparam("after"), events.c.number <= sa.bindparam("last"))
    .order_by(events.c.number)
)


async def events_of(tx: Tx, stored: PublicMatch, after: int = 0) -> list[Event]:
    """The events up to the moment at which the match was read, but for the first `after`."""
    rows = await tx.fetch(_EVENTS, {"key": stored.id, "after": after, "last": stored.event_count})
    return [from_json(Event, text) for (text,) in rows]


async def live_ids(tx: Tx) -> list[int]:
    return list((await tx.run(sa.select(matches.c.id).where(_LIVE).order_by("id"))).scalars())


async def given_up(tx: Tx, guild_id: int | None = None) -> dict[int, int]:
    """Find those that nothing is posted for, in one server or in all. Gives each one's server."""
    query = sa.select(matches.c.id, matches.c.guild_id).where(sa.text("given_up"))
    here = matches.c.guild_id == guild_id if guild_id else matches.c.guild_id.is_not(None)
    return {row.id: row.guild_id for row in await tx.run(query.where(here))}


@cache
def _soonest(count: int, ids: tuple[int, ...], most: int) -> sa.Select[Any]:
    query = sa.select(*matches.c["id", "guild_id", "dues", "due"]).order_by(matches.c.due)
    return query.where(matches.c.due.is_not(None), jobs.in_shards(matches, count, ids)).limit(most)


async def next_dues(tx: Tx, shards: Shards, most: int) -> dict[JobKey, float]:
    rows = await tx.fetch(_soonest(shards.count, tuple(shards.ids), most), {})
    return {(_SET_JOBS, row.id): row.due for row in rows}


async def set_due_jobs(tx: Tx, shards: Shards, now: float, most: int) -> None:
    """Set the jobs whose time has come, of that many matches at most."""
    query = _soonest(shards.count, tuple(shards.ids), most).where(matches.c.due <= now)
    for row in (await tx.run(query.with_for_update())).all():
        dues = from_json(dict[str, float], row.dues)
        for kind in [kind for kind, due in dues.items() if due <= now]:
            await jobs.schedule(tx, kind, row.id, row.guild_id, dues.pop(kind))
        await tx.send(_UPDATE, _due_values(dues) | {"key": row.id})
        tx.keep(("match", row.id), None)
