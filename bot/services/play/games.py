"""A player's open matches."""

from math import inf

from bot.competition.clocks import Alarm
from bot.model.matches import StoredMatch
from bot.services.core import UnitOfWork, query
from bot.services.play import timekeeping
from bot.storage import matches, players


@query
async def of(work: UnitOfWork, user_id: int) -> list[StoredMatch]:
    """In every server: those that wait for the player first, and then by deadline."""
    player = await players.find(work.tx, user_id)
    if player is None:
        return []
    live = await matches.live_of(work.tx, player.id)
    for stored in live:
        # The stored one does not know of outages since the last move.
        stored.deadline = timekeeping.alarms(work, stored).get(Alarm.OUT_OF_TIME)
    return sorted(
        live,
        key=lambda s: (
            s.waiting_for != player.id and not s.claimable,
            s.deadline or inf,
            s.touched_at,
        ),
    )


@query
async def next_waiting(work: UnitOfWork, player_id: int) -> StoredMatch | None:
    return await matches.most_urgent(work.tx, player_id)
