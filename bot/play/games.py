"""A player's open matches."""

from math import inf

from bot.core.work import UnitOfWork, query
from bot.members.store import players
from bot.play.lookup import view_of
from bot.play.model.views import MatchView
from bot.play.store import matches


@query
async def of(work: UnitOfWork, user_id: int) -> list[MatchView]:
    """In every server: those that wait for the player first, and then by deadline."""
    player = await players.find(work.tx, user_id)
    if player is None:
        return []
    return sorted(
        (view_of(work, stored) for stored in await matches.live_of(work.tx, player.id)),
        key=lambda view: (not view.waits_for(user_id), view.deadline or inf, view.touched_at),
    )


@query
async def next_waiting(
    work: UnitOfWork, player_id: int, after: int | None = None
) -> MatchView | None:
    """The most urgent match that waits for the player, other than the one that they come from."""
    for match_id in await matches.may_wait_for(work.tx, player_id):
        stored = None if match_id == after else await matches.by_id(work.tx, match_id)
        if stored and any(stored.players[seat].id == player_id for seat in stored.awaited):
            return view_of(work, stored)
    return None
