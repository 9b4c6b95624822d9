"""Vacations, which stop a player's clocks in every server."""

from dataclasses import dataclass, replace

from bot.competition.clocks import DAY, Pause
from bot.services import sessions
from bot.services.club import RefusedError, Work, transaction
from bot.storage import matches, players

DAYS_A_YEAR = 21
_YEAR = 365 * DAY


@dataclass(frozen=True, slots=True)
class Vacation:
    until: float | None
    days_left: int


def _days_left(vacations: list[Pause], now: float) -> int:
    taken = sum(end - max(start, now - _YEAR) for start, end in vacations)
    return max(0, int((DAYS_A_YEAR * DAY - taken + 1) // DAY))


@transaction
async def take(work: Work, user_id: int, days: int | None) -> Vacation:
    """Be away that many days from now; 0 is back now, and None changes nothing."""
    player, now = await players.enrol(work.tx, user_id), work.now
    vacations = [(start, end) for start, end in player.vacations if end > now - _YEAR]
    if days is not None:
        vacations = [(start, min(end, now)) for start, end in vacations if start < now]
        if days > (left := _days_left(vacations, now)):
            raise RefusedError(
                f"You can take {left} more of your {DAYS_A_YEAR} days of vacation. "
                "A day comes back a year after it was taken."
            )
        vacations += [(now, now + days * DAY)] if days else []
        await players.save(work.tx, replace(player, vacations=tuple(vacations)))
        for session in await matches.live_of(work.tx, player.id, lock=True):
            # Its board shows the deadline, which has just moved.
            session.screen.board_owed |= session.playing and (
                session.seat_of(user_id) == session.match.state.decider
            )
            await sessions.save(work, session, replying=False)
    until = next((end for _, end in vacations if end > now), None)
    return Vacation(until, _days_left(vacations, now))
