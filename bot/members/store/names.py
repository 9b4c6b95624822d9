"""The copies of a member's name that follow them when they are renamed.

Finished matches and tournaments keep the name that they were played under.
"""

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.tables import challenges, matches, players, sheet_names, standings
from bot.tournaments.store.tables import entries, leagues, members, tournaments

_GUILD, _USER = (sa.bindparam(name, type_=sa.BigInteger) for name in ("server", "member"))
_NAME = sa.bindparam("called", type_=sa.Text)
_PLAYER = sa.select(players.c.id).where(players.c.user_id == _USER).scalar_subquery()
_LEAGUES = sa.select(leagues.c.id).where(leagues.c.guild_id == _GUILD)
_CURRENT = sa.select(tournaments.c.id).where(
    tournaments.c.id == entries.c.tournament_id,
    tournaments.c.guild_id == _GUILD,
    tournaments.c.ended_at.is_(None)
    | sa.exists().where(
        leagues.c.id == tournaments.c.league_id, leagues.c.season == tournaments.c.season
    ),
)


def _theirs(table: sa.Table, player: str = "player_id") -> sa.ColumnElement[bool]:
    return (table.c.guild_id == _GUILD) & (table.c[player] == _PLAYER)


# An empty name is an erased one, and stays so.
_OUTDATED = {
    column: whose & (column != _NAME) & (column != "")
    for column, whose in {
        members.c.name: (members.c.player_id == _PLAYER) & members.c.league_id.in_(_LEAGUES),
        entries.c.name: (entries.c.player_id == _PLAYER) & _CURRENT.exists(),
        challenges.c.challenger_name: (challenges.c.guild_id == _GUILD)
        & (challenges.c.challenger_id == _USER)
        & challenges.c.answer.is_(None),
        matches.c.name0: _theirs(matches, "player0") & matches.c.ended_at.is_(None),
        matches.c.name1: _theirs(matches, "player1") & matches.c.ended_at.is_(None),
        sheet_names.c.name: _theirs(sheet_names),
        standings.c.name: _theirs(standings)
        & standings.c.edition.in_([sa.literal(0), sa.literal(1)]),
    }.items()
}
_ANY = sa.select(sa.or_(*(sa.exists().where(rows) for rows in _OUTDATED.values())))


async def any_outdated(tx: Tx, guild_id: int, user_id: int, name: str) -> bool:
    values = {"server": guild_id, "member": user_id, "called": name}
    return bool((await tx.run(_ANY, values)).scalar())


async def rename(tx: Tx, guild_id: int, user_id: int, name: str) -> list[int]:
    """Returns the keys of the tournaments whose entries it changed."""
    values = {"server": guild_id, "member": user_id, "called": name}
    entered = sa.select(entries.c.tournament_id).where(_OUTDATED[entries.c.name])
    keys = sorted((await tx.run(entered, values)).scalars())
    for column, rows in _OUTDATED.items():
        if column is standings.c.name:  # Or a replay could put the old name back.
            await tx.lock_server(guild_id)
        await tx.run(sa.update(column.table).where(rows).values({column: _NAME}), values)
    return keys
