"""Reading and writing teams and votes. Whoever writes has locked the match."""

from collections.abc import Collection
from typing import Any

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.documents import from_json, to_json
from bot.core.database.tables import ROWS_A_STEP, delete_some
from bot.engine.events import Event, Seat
from bot.members.store.players import COLUMNS, read_player
from bot.members.store.tables import players
from bot.play.store.tables import matches
from bot.teams.model import Teammate, Vote
from bot.teams.store.tables import teammates, votes

_OWN = "name", "seat", "joined_at", "seen_at", "missed", "gone", "founder"
_TEAMMATES = (
    sa.select(*players.c[COLUMNS], *teammates.c[_OWN])
    .join_from(teammates, players)
    .where(teammates.c.match_id == sa.bindparam("key"))
    .order_by(teammates.c.joined_at, teammates.c.player_id)
)
_VOTES = sa.select(votes).where(votes.c.match_id == sa.bindparam("key"))
_VOTES_OF_TURN = _VOTES.where(votes.c.version == sa.bindparam("turn"))
_LIVE = sa.select(matches.c.id).join_from(matches, teammates).where(matches.c.ended_at.is_(None))


async def everyone_in(tx: Tx, match_id: int) -> list[Teammate]:
    """List all who are or were on a team, in the order of joining."""
    width = len(COLUMNS)
    rows = await tx.run(_TEAMMATES, {"key": match_id})
    return [Teammate(read_player(*row[:width]), *row[width:]) for row in rows]


async def save_teammate(tx: Tx, match_id: int, teammate: Teammate) -> None:
    values = {name: getattr(teammate, name) for name in _OWN}
    theirs = teammates.c.match_id == match_id, teammates.c.player_id == teammate.player.id
    if not (await tx.run(teammates.update().where(*theirs).values(values))).rowcount:
        await tx.run(
            teammates.insert(), values | {"match_id": match_id, "player_id": teammate.player.id}
        )


async def note_missed(tx: Tx, match_id: int, seat: Seat, voted: Collection[int]) -> None:
    team = teammates.c.match_id == match_id, teammates.c.seat == seat, ~teammates.c.gone
    missed = sa.case((teammates.c.player_id.in_(voted), 0), else_=teammates.c.missed + 1)
    await tx.run(teammates.update().where(*team).values(missed=missed))


async def live_of(tx: Tx, guild_id: int, user_id: int) -> list[int]:
    query = _LIVE.join(players, players.c.id == teammates.c.player_id).where(
        players.c.user_id == user_id, matches.c.guild_id == guild_id, ~teammates.c.gone
    )
    return list((await tx.run(query)).scalars())


async def live_founded_by(tx: Tx, player_id: int) -> list[int]:
    query = _LIVE.where(teammates.c.player_id == player_id, teammates.c.founder)
    return list((await tx.run(query)).scalars())


async def memberships(tx: Tx, player_id: int) -> list[dict[str, Any]]:
    query = sa.select(teammates.c.match_id, *teammates.c[_OWN])
    rows = await tx.run(query.where(teammates.c.player_id == player_id).order_by("match_id"))
    return [dict(row) for row in rows.mappings()]


def _vote(row: sa.Row[Any]) -> Vote:
    event = from_json(Event, row.event)
    return Vote(row.version, row.player_id, row.number, row.choice, event, row.judged, row.loss)


async def votes_on(tx: Tx, match_id: int, version: int) -> list[Vote]:
    return list(map(_vote, await tx.run(_VOTES_OF_TURN, {"key": match_id, "turn": version})))


async def last_votes_before(tx: Tx, match_id: int, version: int) -> list[Vote]:
    query = sa.select(sa.func.max(votes.c.version))
    earlier = query.where(votes.c.match_id == match_id, votes.c.version < version)
    last = (await tx.run(earlier)).scalar()
    return [] if last is None else await votes_on(tx, match_id, last)


async def all_votes(tx: Tx, match_id: int) -> list[Vote]:
    return list(map(_vote, await tx.run(_VOTES, {"key": match_id})))


async def votes_by(tx: Tx, player_id: int, match_id: int) -> list[Vote]:
    query = _VOTES.where(votes.c.player_id == player_id).order_by(votes.c.version)
    return list(map(_vote, await tx.run(query, {"key": match_id})))


async def drop_vote(tx: Tx, match_id: int, version: int, player_id: int) -> None:
    turn = votes.c.match_id == match_id, votes.c.version == version
    await tx.run(votes.delete().where(*turn, votes.c.player_id == player_id))


async def add_vote(tx: Tx, match_id: int, vote: Vote) -> None:
    values = {name: getattr(vote, name) for name in ("version", "player_id", "number", "choice")}
    await tx.run(
        votes.insert(),
        values | {"match_id": match_id, "event": to_json(vote.event), "judged": False},
    )


async def unjudged(tx: Tx, match_id: int, most: int) -> list[tuple[int, str, Event]]:
    """List that many distinct choices, each with its version and one of its events."""
    query = (
        sa.select(votes.c.version, votes.c.choice, sa.func.min(votes.c.event).label("one"))
        .where(votes.c.match_id == match_id, ~votes.c.judged)
        .group_by(votes.c.version, votes.c.choice)
        .order_by(votes.c.version)
    )
    rows = await tx.run(query.limit(most))
    return [(row.version, row.choice, from_json(Event, row.one)) for row in rows]


async def note_loss(tx: Tx, match_id: int, version: int, choice: str, loss: float | None) -> None:
    alike = votes.c.match_id == match_id, votes.c.version == version, votes.c.choice == choice
    await tx.run(votes.update().where(*alike).values(judged=True, loss=loss))


async def forget_some(tx: Tx, player_id: int) -> bool:
    """Delete some of a player's rows. Returns whether more may be left."""
    for table in (votes, teammates):
        if await delete_some(tx, table, table.c.player_id == player_id, ROWS_A_STEP):
            return True
    return False


async def one_live_of(tx: Tx, player_id: int) -> int | None:
    query = _LIVE.where(teammates.c.player_id == player_id, ~teammates.c.gone)
    return (await tx.run(query.limit(1))).scalar()
