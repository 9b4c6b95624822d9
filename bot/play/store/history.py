"""All of a player's finished matches, in brief."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.core.database.connection import Tx
from bot.core.database.documents import from_json
from bot.play.model.terms import Terms
from bot.play.store.tables import matches


class Played(NamedTuple):
    match_id: int
    guild_id: int | None
    opponent_id: int
    opponent: str
    """Empty if they have erased their data."""
    won: bool | None
    terms: Terms


async def of_player(tx: Tx, player_id: int) -> list[Played]:
    """List them, the newest first."""
    found, read = [], dict[str, Terms]()
    for seat in (0, 1):
        columns = "id", "guild_id", f"player{1 - seat}", f"name{1 - seat}", "winner", "terms"
        theirs = matches.c[f"player{seat}"] == player_id, matches.c.ended_at.is_not(None)
        rows: Sequence[Any] = (await tx.run(sa.select(*matches.c[columns]).where(*theirs))).all()
        for key, guild_id, other, name, winner, text in rows:
            terms = read.get(text) or read.setdefault(text, from_json(Terms, text))
            won = None if winner is None else winner == seat
            found.append(Played(key, guild_id, other, name, won, terms))
    return sorted(found, key=lambda one: -one.match_id)
