"""Tournaments, their entries and their matches. A tournament's row is the lock on all three."""

from typing import Any

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.documents import from_json, to_json
from bot.core.people import Person
from bot.core.store import outboxes
from bot.language import folded
from bot.members.store import names
from bot.members.store.tables import players
from bot.play.model.terms import Occasion
from bot.ratings.model import Title
from bot.tournaments.model import (
    POST_TOURNAMENT_JOB,
    Conditions,
    Entrant,
    EventOutbox,
    Stage,
    Timetable,
    Tournament,
)
from bot.tournaments.rules.draws import Draw
from bot.tournaments.store.tables import ENTERED_AS, IS_CUP, entries, fixtures, tournaments

_PLAIN = (
    "guild_id", "channel_id", "name", "champion_id", "ended_at", "league_id", "season", "key",
    "organiser_id",
)  # fmt: skip
_OF_AN_ENTRY = "player_id", "name", "checked_in", "fixed_seed"
_ENTRIES = (
    sa.select(players.c.user_id, *(entries.c[name] for name in _OF_AN_ENTRY))
    .join(players, players.c.id == entries.c.player_id)
    .where(entries.c.tournament_id == sa.bindparam("key"))
    .order_by(entries.c.number)
)
_NAMING = tournaments.c.name, tournaments.c.season, tournaments.c.conditions
_UNFINISHED = tournaments.c.ended_at.is_(None)
_LIKELIEST_FIRST = _UNFINISHED.desc(), tournaments.c.id.desc()


async def _read(tx: Tx, query: sa.Select[Any], lock: bool) -> list[Tournament]:
    rows = (await tx.run(query.with_for_update() if lock else query)).all()
    return [
        Tournament(
            id=row.id,
            stage=Stage(row.stage),
            conditions=from_json(Conditions, row.conditions),
            draw=from_json(Draw, row.draw),
            timetable=from_json(Timetable, row.timetable),
            outbox=await outboxes.of(tx, EventOutbox, POST_TOURNAMENT_JOB, row.id, lock=lock),
            entries=[Entrant(**one._mapping) for one in await tx.run(_ENTRIES, {"key": row.id})],
            **{name: getattr(row, name) for name in _PLAIN},
        )
        for row in rows
    ]


async def _first(tx: Tx, lock: bool, *conditions: sa.ColumnElement[bool]) -> Tournament | None:
    query = tournaments.select().where(*conditions)
    return next(iter(await _read(tx, query, lock)), None)


async def by_id(tx: Tx, tournament_id: int, *, lock: bool = False) -> Tournament | None:
    return await _first(tx, lock, tournaments.c.id == tournament_id)


async def unfinished(tx: Tx) -> list[Tournament]:
    return await _read(tx, tournaments.select().where(_UNFINISHED), lock=True)


async def of_match(tx: Tx, match_id: int) -> Tournament | None:
    """Lock the tournament of a match."""
    key = sa.select(fixtures.c.tournament_id).where(fixtures.c.match_id == match_id)
    return await _first(tx, True, tournaments.c.id == key.scalar_subquery())


async def of_player(tx: Tx, player_id: int) -> list[Tournament]:
    keys = sa.select(entries.c.tournament_id).where(entries.c.player_id == player_id)
    query = tournaments.select().where(tournaments.c.id.in_(keys))
    return await _read(tx, query.order_by(tournaments.c.id), lock=False)


async def one_naming(tx: Tx, player_id: int) -> int | None:
    """The key of the newest that still has the player's name."""
    named = entries.c.player_id == player_id, entries.c.name != ""
    return (await tx.run(sa.select(sa.func.max(entries.c.tournament_id)).where(*named))).scalar()


async def of_season(tx: Tx, league_id: int, season: int, *, lock: bool = False) -> list[Tournament]:
    """List its divisions, the top one first."""
    query = tournaments.select().where(
        tournaments.c.league_id == league_id, tournaments.c.season == season
    )
    return await _read(tx, query.order_by(tournaments.c.id), lock)


def _occasion(row: sa.Row[Any]) -> Occasion:
    division = from_json(Conditions, row.conditions).division
    return Occasion(row.name, season=row.season, division=division)


async def candidates(tx: Tx, guild_id: int, part: str) -> dict[int, tuple[Occasion, int]]:
    """Find the name and channel of those whose names may hold that text, by key.

    Those that are not over come first, and then the newest. All divisions are among them, as their
    names depend on the language.
    """
    query = sa.select(tournaments.c.id, tournaments.c.channel_id, *_NAMING).where(
        tournaments.c.guild_id == guild_id,
        tournaments.c.folded_name.contains(folded(part), autoescape=True)
        | tournaments.c.league_id.is_not(None),
    )
    rows = await tx.run(query.order_by(*_LIKELIEST_FIRST))
    return {row.id: (_occasion(row), row.channel_id) for row in rows}


async def count_unfinished(tx: Tx, guild_id: int) -> int:
    """Count a server's tournaments, without cups and the divisions of leagues."""
    query = sa.select(sa.func.count()).where(
        tournaments.c.guild_id == guild_id, _UNFINISHED, tournaments.c.league_id.is_(None), ~IS_CUP
    )
    return int((await tx.run(query)).scalar_one())


async def organisers(tx: Tx, guild_id: int) -> list[int]:
    """List the key of each unfinished cup's organiser."""
    query = sa.select(tournaments.c.organiser_id).where(tournaments.c.guild_id == guild_id)
    return list((await tx.run(query.where(_UNFINISHED, IS_CUP))).scalars())


async def won_by(tx: Tx, guild_id: int, user_id: int) -> list[Title]:
    """The newest first."""
    query = (
        sa.select(*_NAMING, tournaments.c.ended_at)
        .join(players, players.c.id == tournaments.c.champion_id)
        .where(players.c.user_id == user_id, tournaments.c.guild_id == guild_id, ~_UNFINISHED)
        .where(~IS_CUP)
        .order_by(tournaments.c.ended_at.desc(), tournaments.c.id.desc())
    )
    return [Title(_occasion(row), row.ended_at) for row in await tx.run(query)]


def _values(tournament: Tournament) -> dict[str, Any]:
    documents = "conditions", "draw", "timetable"
    return {
        "folded_name": folded(tournament.name),
        "stage": tournament.stage,
        **{name: to_json(getattr(tournament, name)) for name in documents},
        **{name: getattr(tournament, name) for name in _PLAIN},
    }


async def add(tx: Tx, tournament: Tournament) -> None:
    added = await tx.run(tournaments.insert().returning(tournaments.c.id), _values(tournament))
    tournament.id = added.scalar_one()
    subject = tournament.id, tournament.guild_id
    await outboxes.add(tx, POST_TOURNAMENT_JOB, *subject, tournament.outbox)


async def save(tx: Tx, tournament: Tournament) -> None:
    """All but its entries and its outbox."""
    await tx.run(tournaments.update().where(tournaments.c.id == tournament.id), _values(tournament))


async def save_entries(tx: Tx, tournament: Tournament) -> None:
    await tx.run(entries.delete().where(entries.c.tournament_id == tournament.id))
    rows = [
        {"tournament_id": tournament.id, "number": number}
        | {name: getattr(one, name) for name in _OF_AN_ENTRY}
        for number, one in enumerate(tournament.entries, 1)
    ]
    if rows:
        await tx.run(entries.insert(), rows)


async def add_match(tx: Tx, tournament_id: int, match_id: int) -> None:
    await tx.run(fixtures.insert(), {"tournament_id": tournament_id, "match_id": match_id})


async def with_old_name(tx: Tx, guild_id: int, member: Person) -> list[int]:
    """Find the keys of the current ones whose entry has another name for that member."""
    query = sa.select(entries.c.tournament_id).where(ENTERED_AS.outdated)
    return sorted((await tx.run(query, names.values(guild_id, member))).scalars())
