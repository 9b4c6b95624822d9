"""Vacations, which stop a player's clocks in every server."""

from dataclasses import dataclass, replace

from bot.core.clock import DAY, Pause
from bot.core.work import UnitOfWork, transaction
from bot.errors import RefusedError
from bot.members.refusals import MemberRefusal
from bot.members.store import players
from bot.play import saving, timekeeping
from bot.play.store import matches

DAYS_A_YEAR = 21
_YEAR = 365 * DAY


@dataclass(frozen=True, slots=True)
class Vacation:
    until: float | None
    days_left: int
    overdue: list[int]
    """The matches that it comes too late for."""


def _days_left(vacations: list[Pause], now: float) -> int:
    taken = sum(end - max(start, now - _YEAR) for start, end in vacations)
    return max(0, int((DAYS_A_YEAR * DAY - taken + 1) // DAY))


@transaction
async def take(work: UnitOfWork, user_id: int, days: int | None) -> Vacation:
    """Be away that many days from now; 0 is back now, and None changes nothing."""
    if days is None and not await players.find(work.tx, user_id):
        return Vacation(None, DAYS_A_YEAR, [])  # A mere look must not undo an erasure.
    player, now = await players.enrol(work.tx, user_id), work.now
    vacations = [(start, end) for start, end in player.vacations if end > now - _YEAR]
    if days is not None:
        vacations = [(start, min(end, now)) for start, end in vacations if start < now]
        if days > (left := _days_left(vacations, now)):
            raise RefusedError(MemberRefusal.VACATION_TOO_LONG, count=left, most=DAYS_A_YEAR)
        vacations += [(now, now + days * DAY)] if days else []
        await players.save(work.tx, replace(player, vacations=tuple(vacations)))
    live = await matches.live_of(work.tx, player.id, lock=True)
    for stored in live:
        # Its board shows the deadline.
        if timekeeping.deadline(work, stored) != stored.deadline:
            stored.outbox.outdate()
            await saving.save(work, stored)
    until = next((end for _, end in vacations if end > now), None)
    on_turn = (one for one in live if one.seat_of(user_id) == one.match.state.decider)
    overdue = [one.id for one in on_turn if one.claimable]
    return Vacation(until, _days_left(vacations, now), overdue)
