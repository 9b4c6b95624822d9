"""Keeping the engine's advice out of rated and tournament matches."""

from collections.abc import Collection

from bot.engine.events import Kind
from bot.engine.position import Position
from bot.errors import RefusedError
from bot.services.core import UnitOfWork, query
from bot.storage import matches, players

_BOOK_MOVES = 4
"""Until a game has had this many turns, its position is in every book."""


@query
async def require_not_live(
    work: UnitOfWork, guild_id: int | None, user_id: int, positions: Collection[Position]
) -> None:
    """Checks the server's matches, and the asker's own wherever they are."""
    player = await players.find(work.tx, user_id)
    live = await matches.live_of(work.tx, player.id) if player else []
    live += await matches.live_in_server(work.tx, guild_id) if guild_id else []
    for stored in live:
        position = stored.match.state.position
        if stored.terms.serious and (position in positions or position.turned() in positions):
            turns = 0
            for event in await matches.events_of(work.tx, stored):
                turns = 0 if event.kind is Kind.OPEN else turns + (event.kind is Kind.MOVE)
            if turns >= _BOOK_MOVES:
                raise RefusedError(
                    "That position is on the board in a rated or tournament match. "
                    "Ask again when the match has moved on."
                )
