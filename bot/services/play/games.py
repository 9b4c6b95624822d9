"""A player's open matches."""

from math import inf

from bot.model.views import MatchView
from bot.services.core import UnitOfWork, query
from bot.services.play.lookup import view_of
from bot.storage import matches, players


@query
async def of(work: UnitOfWork, user_id: int) -> list[MatchView]:
    """In every server: those that wait for the player first, and then by deadline."""
    player = await players.find(work.tx, user_id)
    if player is None:
        return []
    return sorted(
        (view_of(work, stored) for stored in await matches.live_of(work.tx, player.id)),
        key=lambda view: (
            view.waiting_for != player.id and not view.claimable,
            view.deadline or inf,
            view.touched_at,
        ),
    )


@query
async def next_waiting(work: UnitOfWork, player_id: int) -> MatchView | None:
    stored = await matches.most_urgent(work.tx, player_id)
    return view_of(work, stored) if stored else None
