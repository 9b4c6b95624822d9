"""Keeping the engine's advice out of rated and tournament matches."""

from collections.abc import Collection, Sequence

from bot.engine.events import Kind
from bot.engine.position import Position
from bot.engine.record import GameRecord
from bot.errors import RefusedError
from bot.services.core import Core, UnitOfWork, query
from bot.services.study.refusals import StudyRefusal
from bot.storage import matches, players
from bot.time_limits import in_thread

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
        shown, ahead = [stored.match.state.position], 0
        # Only the asker's own line, or a refusal would tell of another's.
        if stored.line and stored.line.seat == stored.seat_of(user_id):
            shown += [after.state.position for *_, after in stored.line.steps(stored.match)]
            ahead = sum(event.kind is Kind.MOVE for event in stored.line.events)
        if stored.terms.serious and any(
            one in positions or one.turned() in positions for one in shown
        ):
            turns = 0
            for event in await matches.events_of(work.tx, stored):
                turns = 0 if event.kind is Kind.OPEN else turns + (event.kind is Kind.MOVE)
            if turns + ahead >= _BOOK_MOVES:
                raise RefusedError(StudyRefusal.LIVE_POSITION)


async def require_none_live(
    core: Core, guild_id: int | None, user_id: int, games: Sequence[GameRecord]
) -> None:
    def positions(game: GameRecord) -> set[Position]:
        return {state.position for state, _ in game.moments()} | {game.end.position}

    shown = await in_thread(lambda: set().union(*map(positions, games)))
    await require_not_live(core, guild_id, user_id, shown)
