"""Where a match is played, and what happens when that place is lost."""

from dataclasses import replace

from bot.competition.clocks import Alarm, Pace
from bot.errors import RefusedError
from bot.model.outbox import ChannelLost, Loss, OfferMade, Reminder
from bot.model.servers import Place
from bot.model.stored import StoredMatch
from bot.model.views import MatchView, Update, Whereabouts
from bot.services.core import UnitOfWork, query, transaction
from bot.services.play import calls, lookup, saving, timekeeping
from bot.services.play.refusals import ChannelRefusal
from bot.storage import matches, players, servers


async def require_allowed(work: UnitOfWork, place: Place) -> None:
    allowed = (await servers.settings(work.tx, place.guild_id)).channels
    if allowed and not {place.channel_id, place.parent_id} & set(allowed):
        mentions = [f"<#{channel_id}>" for channel_id in allowed]
        raise RefusedError(ChannelRefusal.PLAYS_ELSEWHERE, channels=mentions)


async def choose(work: UnitOfWork, place: Place, *, thread: bool) -> tuple[int | None, int | None]:
    """The channel and its parent. With no channel, a thread is to be opened in the parent."""
    await work.tx.lock_server(place.guild_id)
    busy = await matches.live_in(work.tx, place.channel_id) is not None
    wanted = thread and place.parent_id is None and not place.why_no_thread
    if not (busy or wanted):
        return place.channel_id, place.parent_id
    if place.why_no_thread:
        raise place.why_no_thread.refusal(
            ChannelRefusal.BUSY_NO_THREADS, ChannelRefusal.BUSY_THREADS_FORBIDDEN
        )
    return None, place.parent_id or place.channel_id


@query
async def in_server(work: UnitOfWork, guild_id: int) -> list[Whereabouts]:
    return await matches.whereabouts(work.tx, guild_id)


@transaction
async def note_thread(work: UnitOfWork, match_id: int, thread_id: int) -> None:
    stored = await lookup.by_id(work, match_id, lock=True)
    stored.channel_id = stored.channel_id or thread_id
    await saving.save(work, stored, replying=True)


@transaction
async def lose(work: UnitOfWork, match_id: int, how: Loss | None, *, just_now: bool) -> None:
    """Stop the clocks and give up posting. With no `how`, the players need not be told.

    Unless the channel was lost `just_now`, nobody knows when, so the turn's time starts afresh.
    """
    stored = await matches.by_id(work.tx, match_id, lock=True)
    if stored is None or stored.outbox.given_up:
        return
    timing, board = stored.timing, stored.board
    stored.outbox.given_up = True
    if stored.match.over and how:  # Its boards are not worth waiting for.
        stored.outbox.notices = tuple(stored.outbox.direct)
        stored.outbox.given_up = stored.outbox.owes
    elif not stored.match.over:
        running = timing.clock and timing.clock.since is not None
        timekeeping.hold(work, stored)
        if timing.clock and running and not just_now:
            timing.clock = replace(timing.clock, spent=0)
        timing.channel_lost, timing.alarm = True, min(timing.alarm, Alarm.BANK_LOW)
        if how and not board.told_of_loss:
            board.told_of_loss = True
            stored.outbox.add(ChannelLost(how))
    await saving.save(work, stored)


def _revive(work: UnitOfWork, stored: StoredMatch) -> None:
    timing, outbox = stored.timing, stored.outbox
    timing.channel_lost = outbox.given_up = False
    outbox.drop(ChannelLost, Reminder)
    timekeeping.hold(work, stored)
    # The player of a live match may well be away by now.
    timing.grace = timekeeping.WAIT_FOR_LIVE * (stored.terms.pace is Pace.LIVE and stored.playing)
    stored.touched_at = work.now
    calls.ping(stored, stored.match.state.decider)
    outbox.outdate()


@transaction
async def regain(work: UnitOfWork, match_id: int) -> Update:
    """The match's own channel can be used again."""
    stored = await lookup.by_id(work, match_id, lock=True)
    if stored.timing.channel_lost and not stored.match.over:
        _revive(work, stored)
    return await saving.save(work, stored, replying=True)


@query
async def own_matches(work: UnitOfWork, guild_id: int | None, user_id: int) -> list[MatchView]:
    player = await players.find(work.tx, user_id)
    live = await matches.live_of(work.tx, player.id) if player else []
    return [lookup.view_of(work, stored) for stored in live if stored.guild_id == guild_id]


@transaction
async def resume(work: UnitOfWork, place: Place, match_id: int) -> Update:
    """Take a match that has lost its channel to this place."""
    stored = await lookup.by_id(work, match_id, lock=True)
    if stored.match.over or not stored.timing.channel_lost:
        raise RefusedError(ChannelRefusal.NOT_LOST)
    if stored.channel_id != place.channel_id:
        await require_allowed(work, place)
        _move(stored, *await choose(work, place, thread=False))
    _revive(work, stored)
    return await saving.save(work, stored, replying=True)


def rethread(work: UnitOfWork, stored: StoredMatch, parent_id: int) -> None:
    """Once it is saved, its job opens a new thread there."""
    _move(stored, None, parent_id)
    _revive(work, stored)


def _move(stored: StoredMatch, channel_id: int | None, parent_id: int | None) -> None:
    outbox, board = stored.outbox, stored.board
    if stored.seed_message_id:
        board.seed_channel_id = board.seed_channel_id or stored.channel_id
    stored.channel_id, stored.parent_id = channel_id, parent_id
    outbox.message_id, board.offer_id, board.told_of_loss = None, None, False
    outbox.drop(OfferMade)
    if stored.match.offer:
        outbox.add(OfferMade(stored.match.offer))
