"""A server's results between people, less those of anyone who has erased their data."""

from collections.abc import Collection
from typing import Any

import sqlalchemy as sa

from bot.analysis.rating import Errors
from bot.club.model import Meeting, Where
from bot.core.database.connection import Tx
from bot.core.database.tables import ROWS_A_STEP
from bot.engine.rules import Variant
from bot.members.store.tables import players
from bot.play.store.tables import matches
from bot.ratings.model import ABSENT
from bot.ratings.positions import A_SECOND
from bot.ratings.store import standings
from bot.ratings.store.results import SHOWN, WITH_SERVERS
from bot.ratings.store.tables import results

_OWN, _OTHER = players.alias(), players.alias()
_MEETINGS = (
    sa.select(
        *results.c["player_id", "opponent_id", "seat", "rated", "at", "length", "variant"],
        *results.c["equity_lost", "decisions", "match_id", "row_id"],
        *(SHOWN[name].label(name) for name in ("won", "rating_before", "rating_after")),
        *matches.c["name0", "name1", "page_key", "channel_id", "parent_id"],
    )
    .select_from(
        WITH_SERVERS.outerjoin(matches, matches.c.id == results.c.match_id)
        .join(_OWN, _OWN.c.id == results.c.player_id)
        .join(_OTHER, _OTHER.c.id == results.c.opponent_id)
    )
    .where(SHOWN["won"].is_not(None), SHOWN["experience"] != ABSENT)
    .where(
        *(
            # An erased player has no user's ID, and so is left out as the computer is.
            (one.c.user_id != sa.bindparam("computer", type_=sa.BigInteger))
            & (results.c.match_id.is_(None) | (results.c.match_id > one.c.erased_to))
            for one in (_OWN, _OTHER)
        )
    )
    .order_by(results.c.position)
)


async def _read(tx: Tx, guild_id: int, computer: int, query: sa.Select[Any]) -> list[Meeting]:
    rows = (await tx.run(query, {"computer": computer})).all()
    ids = list({key for row in rows for key in (row.player_id, row.opponent_id)})
    names = dict.fromkeys(ids, "")
    for row in rows:
        if row.match_id:
            pair = (row.name1, row.name0) if row.seat else (row.name0, row.name1)
            names[row.player_id], names[row.opponent_id] = pair
    for start in range(0, len(ids), ROWS_A_STEP):
        present = await standings.names(tx, guild_id, ids[start : start + ROWS_A_STEP])
        names |= {key: name for key, (name, _) in present.items()}
    return [
        Meeting(
            row.player_id,
            row.opponent_id,
            names[row.player_id],
            names[row.opponent_id],
            bool(row.won),
            row.rated,
            row.at,
            row.length,
            Variant(row.variant),
            row.rating_before,
            row.rating_after,
            Errors(row.equity_lost, row.decisions),
            row.match_id,
            row.row_id,
            row.page_key,
            Where(row.channel_id, row.parent_id),
        )
        for row in rows
        if names[row.player_id] and names[row.opponent_id]
    ]


async def of_players(
    tx: Tx,
    guild_id: int,
    computer: int,
    player_ids: Collection[int],
    variant: Variant,
    *,
    among_themselves: bool = False,
) -> list[Meeting]:
    """Read their sides, the oldest first. `computer` is the bot's ID."""
    # Adding 0 keeps the planner off the server's index, which is far longer than a player's.
    theirs = results.c.player_id.in_(player_ids), results.c.guild_id + 0 == guild_id
    query = _MEETINGS.where(*theirs, results.c.variant == variant)
    if among_themselves:
        query = query.where(results.c.opponent_id.in_(player_ids))
    return await _read(tx, guild_id, computer, query)


async def between(tx: Tx, guild_id: int, computer: int, start: float, end: float) -> list[Meeting]:
    """Read both sides of each match that ended then, the oldest first."""
    then = results.c.position >= int(start) * A_SECOND, results.c.position < int(end) * A_SECOND
    return await _read(
        tx, guild_id, computer, _MEETINGS.where(results.c.guild_id == guild_id, *then)
    )
