"""A player's open matches."""

from math import inf

from bot.competition.clocks import Alarm
from bot.services import timekeeping
from bot.services.club import Work, query
from bot.storage import matches, players
from bot.storage.records import Session


@query
async def of(work: Work, user_id: int) -> list[Session]:
    """In every server: those that wait for the player first, and then by deadline."""
    player = await players.find(work.tx, user_id)
    if player is None:
        return []
    live = await matches.live_of(work.tx, player.id)
    for session in live:
        # The stored one does not know of outages since the last move.
        session.deadline = timekeeping.alarms(work, session).get(Alarm.OUT_OF_TIME)
    return sorted(
        live,
        key=lambda s: (
            s.waiting_for != player.id and not s.claimable,
            s.deadline or inf,
            s.touched_at,
        ),
    )


@query
async def next_waiting(work: Work, player_id: int) -> Session | None:
    return await matches.most_urgent(work.tx, player_id)
