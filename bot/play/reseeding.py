"""New dice for a match whose seed, or next rolls, may be known."""

import logging
import secrets
from functools import reduce

from bot.core.work import UnitOfWork
from bot.engine.match import Match
from bot.members.model import Pace
from bot.play import lookup, saving, timekeeping
from bot.play.model.notices import Reminder
from bot.play.model.stored import StoredMatch
from bot.play.store import matches

log = logging.getLogger(__name__)


async def reseed_all(work: UnitOfWork) -> None:
    live = await matches.live_ids(work.tx)
    log.warning("The database is from a backup. Its %s open matches get new dice.", len(live))
    for match_id in live:
        stored = await lookup.by_id(work, match_id, lock=True)
        await _reseed(work, stored)
        await saving.save(work, stored)


async def _reseed(work: UnitOfWork, stored: StoredMatch) -> None:
    """Give a match a new seed. No roll is drawn, and no clock runs, until its hash is posted."""
    if line := stored.line:
        stored.line = None
        stored.facts.lines_dropped |= {line.seat}
        if burnt := line.burnt():
            stored.match = reduce(Match.apply, burnt, stored.match)
            stored.record(burnt)
    stored.earlier = stored.seeds
    stored.seed, stored.seed_message_id = secrets.token_hex(32), None
    stored.board.seed_channel_id, stored.board.taps = None, ()
    await matches.save_seeds(work.tx, stored)
    if stored.playing or stored.timing.unready:
        timekeeping.hold(work, stored)
        stored.outbox.drop(Reminder)
        stored.outbox.outdate()
    if stored.playing and stored.terms.pace is Pace.LIVE:  # Its players will have left long ago.
        stored.timing.grace = timekeeping.WAIT_FOR_LIVE
