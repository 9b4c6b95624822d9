"""Where a match is played, and what happens when that place is lost."""

from bot.core import outbox
from bot.core.places import Place
from bot.core.work import Core, Instant, UnitOfWork, query, transaction
from bot.errors import RefusedError
from bot.members.model import Pace
from bot.members.store import players, servers
from bot.play import hooks, lookup, pings, saving, timekeeping
from bot.play.model.notices import ChannelLost, Loss, OfferMade, Reminder
from bot.play.model.stored import StoredMatch
from bot.play.model.views import MatchLocation, MatchView, Update
from bot.play.refusals import ChannelRefusal
from bot.play.store import matches


@query
async def allowed_in(work: UnitOfWork, guild_id: int) -> tuple[int, ...]:
    """List the channels where matches may start. With none, they may start anywhere."""
    return (await servers.settings(work.tx, guild_id)).channels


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
async def in_server(work: UnitOfWork, guild_id: int) -> list[MatchLocation]:
    return await matches.locations(work.tx, guild_id)


@transaction
async def note_thread(work: UnitOfWork, match_id: int, thread_id: int) -> None:
    stored = await lookup.by_id(work, match_id, lock=True)
    stored.channel_id = stored.channel_id or thread_id
    await saving.save(work, stored, replying=True)


@transaction
async def lose(work: UnitOfWork, match_id: int, how: Loss | None, *, just_now: bool) -> None:
    """Stop the clocks and give up posting. With no `how`, the players need not be told.

    Discord tells at once of all that anyone does to a channel. So one that was not lost `just_now`
    was lost while the bot was away, at some time since it was last checked.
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
        if just_now:
            timekeeping.hold(work, stored)
        else:
            timekeeping.hold_since_last_check(work, stored)
        if not timing.channel_lost:
            timing.channel_lost, timing.lost_at = True, work.now
        if how and not board.told_of_loss:
            board.told_of_loss = True
            stored.outbox.add(ChannelLost(how))
    await saving.save(work, stored)


@transaction
async def note_shut_out(work: UnitOfWork, seen: MatchView) -> None:
    """Tell both players that the one on turn cannot see the channel. The clock runs on.

    The bot cannot tell whose doing that is, so it must not pay.
    """
    stored = await lookup.by_id(work, seen.id, lock=True)
    same_turn = (stored.match.version, stored.channel_id) == (seen.match.version, seen.channel_id)
    knows = stored.match.state.decider in pings.looking_at_page(work, stored)
    if same_turn and not (knows or stored.timing.shut_out or stored.claimable):
        stored.timing.shut_out = True
        timekeeping.reprieve(work, stored)
        stored.outbox.add(ChannelLost(Loss.HIDDEN))
        stored.outbox.outdate()
        await saving.save(work, stored)


def _revive(instant: Instant, stored: StoredMatch) -> None:
    timing, outbox = stored.timing, stored.outbox
    if timing.channel_lost:
        stored.touched_at = instant.now
        if stored.terms.pace is Pace.LIVE and stored.playing and not stored.claimable:
            # The longer it was lost, the likelier its player is away.
            timing.grace = min(timekeeping.WAIT_FOR_LIVE, instant.now - timing.lost_at)
    timing.channel_lost = timing.shut_out = outbox.given_up = False
    outbox.drop(ChannelLost, Reminder)
    timekeeping.hold(instant, stored)
    pings.ping(stored, stored.match.state.decider)
    outbox.outdate()


async def try_again(core: Core, guild_id: int, only: int | None = None) -> None:
    """Take up all that was given up in a server, or `only` one match."""
    for match_id in await given_up(core, guild_id):
        if only in (None, match_id):
            await _take_up(core, match_id)
    if only is None:
        await outbox.try_again(core, guild_id)


@query
async def given_up(work: UnitOfWork, guild_id: int | None = None) -> dict[int, int]:
    return await matches.given_up(work.tx, guild_id)


@transaction
async def _take_up(work: UnitOfWork, match_id: int) -> None:
    if stored := await matches.by_id(work.tx, match_id, lock=True):
        stored.outbox.given_up, stored.outbox.due = False, work.now
        stored.set_due(saving.POST_MATCH_JOB, work.now)
        await matches.save(work.tx, stored, work.now)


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


@query
async def team_matches(work: UnitOfWork, guild_id: int, user_id: int) -> list[MatchView]:
    """List the server's live matches in which the user is on a team."""
    keys = await hooks.TEAM_MATCHES.one(work.core)(work.tx, guild_id, user_id)
    return [lookup.view_of(work, stored) for stored in await matches.by_ids(work.tx, keys)]


@transaction
async def resume(work: UnitOfWork, place: Place, seen: MatchView, user_id: int) -> Update:
    """Take to this place a match whose channel was found lost, to the bot or to a player."""
    stored = await lookup.by_id(work, seen.id, lock=True)
    if stored.match.over or stored.channel_id != seen.channel_id:
        raise RefusedError(ChannelRefusal.NOT_LOST)
    if stored.channel_id != place.channel_id:
        await require_allowed(work, place)
        _move(stored, *await choose(work, place, thread=False))
    _revive(work, stored)
    if (seat := stored.seat_of(user_id)) is not None:
        timekeeping.end_grace(work, stored, seat)
    return await saving.save(work, stored, replying=True)


def rethread(instant: Instant, stored: StoredMatch, parent_id: int) -> None:
    """Move a match to a channel. Once it is saved, its job opens a new thread there."""
    _move(stored, None, parent_id)
    _revive(instant, stored)


def _move(stored: StoredMatch, channel_id: int | None, parent_id: int | None) -> None:
    outbox, board = stored.outbox, stored.board
    if stored.seed_message_id:
        board.seed_channel_id = board.seed_channel_id or stored.channel_id
    stored.channel_id, stored.parent_id = channel_id, parent_id
    outbox.message_id, board.offer_id, board.told_of_loss = None, None, False
    outbox.drop(OfferMade)
    if stored.match.offer:
        outbox.add(OfferMade(stored.match.offer))
