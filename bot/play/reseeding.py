"""New dice for a match whose seed, or next rolls, may be known."""

import secrets
from functools import reduce

from bot.core.owed import Reminder
from bot.core.work import UnitOfWork
from bot.engine.match import Match
from bot.play import timekeeping
from bot.play.model.clocks import Pace
from bot.play.model.stored import StoredMatch
from bot.play.store import matches


async def reseed(work: UnitOfWork, stored: StoredMatch) -> None:
    """No roll is drawn, and no clock runs, until the new seed's hash has been posted."""
    if line := stored.line:
        stored.line = None
        stored.facts.lines_dropped |= {line.seat}
        if burnt := line.burnt():
            stored.match = reduce(Match.apply, burnt, stored.match)
            await matches.append(work.tx, stored, burnt, work.now)
    stored.earlier = stored.stretches
    stored.seed, stored.seed_message_id = secrets.token_hex(32), None
    stored.board.seed_channel_id, stored.board.taps = None, ()
    await matches.save_seeds(work.tx, stored)
    if stored.playing or stored.timing.unready:
        timekeeping.hold(work, stored)
        stored.outbox.drop(Reminder)
        stored.outbox.outdate()
    if stored.playing and stored.terms.pace is Pace.LIVE:  # Its players will have left long ago.
        stored.timing.grace = timekeeping.WAIT_FOR_LIVE
