"""Leagues and their members. A league's row is the lock on both."""

from dataclasses import asdict
from typing import Any

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.documents import from_json, to_json
from bot.core.store import outboxes
from bot.members.store.tables import players
from bot.tournaments.model import POST_LEAGUE_JOB, EventOutbox, League, LeagueConditions, Member
from bot.tournaments.store.tables import leagues, members

_PLAIN = "guild_id", "channel_id", "name", "season", "playing", "closed", "next_season_at", "key"
_OF_A_MEMBER = "player_id", "name", "division", "seed", "placed"
_MEMBERS = (
    sa.select(players.c.user_id, *(members.c[name] for name in _OF_A_MEMBER))
    .join(players, players.c.id == members.c.player_id)
    .where(members.c.league_id == sa.bindparam("key"))
    .order_by(members.c.number)
)


async def _read(tx: Tx, condition: sa.ColumnElement[bool], lock: bool) -> list[League]:
    query = leagues.select().where(condition).order_by(leagues.c.id)
    return [
        League(
            id=row.id,
            conditions=from_json(LeagueConditions, row.charter),
            outbox=await outboxes.of(tx, EventOutbox, POST_LEAGUE_JOB, row.id, lock=lock),
            members=[Member(**one._mapping) for one in await tx.run(_MEMBERS, {"key": row.id})],
            **{name: getattr(row, name) for name in _PLAIN},
        )
        for row in (await tx.run(query.with_for_update() if lock else query)).all()
    ]


async def by_id(tx: Tx, league_id: int, *, lock: bool = False) -> League | None:
    return next(iter(await _read(tx, leagues.c.id == league_id, lock)), None)


async def unclosed(tx: Tx) -> list[League]:
    return await _read(tx, ~leagues.c.closed, lock=True)


async def of_player(tx: Tx, player_id: int, *, lock: bool = False) -> list[League]:
    keys = sa.select(members.c.league_id).where(members.c.player_id == player_id)
    return await _read(tx, leagues.c.id.in_(keys), lock)


async def names(tx: Tx, guild_id: int) -> dict[int, tuple[str, int]]:
    """Find the name and channel of those that are not closed, by key."""
    query = sa.select(leagues.c.id, leagues.c.name, leagues.c.channel_id).where(
        leagues.c.guild_id == guild_id, ~leagues.c.closed
    )
    rows = await tx.run(query.order_by(leagues.c.id))
    return {row.id: (row.name, row.channel_id) for row in rows}


def _values(league: League) -> dict[str, Any]:
    documents = {"charter": to_json(league.conditions)}
    return documents | {name: getattr(league, name) for name in _PLAIN}


async def add(tx: Tx, league: League, now: float) -> None:
    values = _values(league) | {"made_at": now}
    added = await tx.run(leagues.insert().returning(leagues.c.id), values)
    league.id = added.scalar_one()
    await outboxes.add(tx, POST_LEAGUE_JOB, league.id, league.guild_id, league.outbox)


async def save(tx: Tx, league: League) -> None:
    await tx.run(leagues.update().where(leagues.c.id == league.id), _values(league))
    await tx.run(members.delete().where(members.c.league_id == league.id))
    rows = [
        {"league_id": league.id, "number": number} | {name: one[name] for name in _OF_A_MEMBER}
        for number, one in enumerate(map(asdict, league.members), 1)
    ]
    if rows:
        await tx.run(members.insert(), rows)
