"""Where a match is played, and what happens when that place is lost."""

from dataclasses import replace

from bot.competition.clocks import Alarm, Pace
from bot.services import sessions, timekeeping
from bot.services.club import Place, RefusedError, Work, query, transaction
from bot.storage import matches, players, servers
from bot.storage.matches import Home
from bot.storage.records import Session


async def require_allowed(work: Work, place: Place) -> None:
    allowed = (await servers.settings(work.tx, place.guild_id)).channels
    if allowed and not {place.channel_id, place.parent_id} & set(allowed):
        listed = ", ".join(f"<#{channel_id}>" for channel_id in allowed)
        raise RefusedError(f"This server plays backgammon in {listed}.")


async def choose(work: Work, place: Place, *, thread: bool) -> tuple[int | None, int | None]:
    """The channel and its parent. With no channel, a thread is to be opened in the parent."""
    await work.tx.lock_server(place.guild_id)
    busy = await matches.live_in(work.tx, place.channel_id) is not None
    wanted = thread and place.parent_id is None and not place.why_no_thread
    if not (busy or wanted):
        return place.channel_id, place.parent_id
    if place.why_no_thread:
        raise RefusedError(
            f"This channel already has a match, and {place.why_no_thread} "
            "Try elsewhere, or when that match is over."
        )
    return None, place.parent_id or place.channel_id


@query
async def in_server(work: Work, guild_id: int) -> list[Home]:
    return await matches.homes(work.tx, guild_id)


@transaction
async def note_thread(work: Work, match_id: int, thread_id: int) -> Session:
    session = await sessions.by_id(work, match_id, lock=True)
    session.channel_id = session.channel_id or thread_id
    await sessions.save(work, session)
    return session


@transaction
async def strand(work: Work, match_id: int, *, just_now: bool) -> Session | None:
    """Stop the clocks and the posting. Returns the match if that was news.

    Unless the channel was lost `just_now`, nobody knows when, so the turn's time starts afresh.
    """
    session = await matches.by_id(work.tx, match_id, lock=True)
    if session is None or session.timing.stranded:
        return None
    timing = session.timing
    timekeeping.stop_clock(work, session)
    if timing.clock and not just_now:
        timing.clock = replace(timing.clock, spent=0)
    timing.stranded, timing.alarm = True, min(timing.alarm, Alarm.BANK_LOW)
    await sessions.save(work, session)
    return session


def _revive(work: Work, session: Session) -> None:
    session.timing.stranded = False
    session.touched_at = work.now
    screen = session.screen
    screen.board_owed = session.playing or bool(session.timing.unready)
    screen.ping, screen.ping_at = session.match.state.decider, None
    screen.offer_owed = session.match.offer is not None
    # The player of a live match may well be away by now. Acting ends the grace.
    live = session.terms.pace is Pace.LIVE
    timekeeping.start_clock(work, session, grace=timekeeping.WAIT_FOR_LIVE * live)


@transaction
async def regain(work: Work, match_id: int) -> None:
    """The match's own channel can be used again."""
    session = await matches.by_id(work.tx, match_id, lock=True)
    if session and session.timing.stranded and not session.match.over:
        _revive(work, session)
        await sessions.save(work, session, replying=False)


@query
async def own_matches(work: Work, guild_id: int, user_id: int) -> list[Session]:
    player = await players.find(work.tx, user_id)
    live = await matches.live_of(work.tx, player.id) if player else []
    return [session for session in live if session.guild_id == guild_id]


@transaction
async def resume(work: Work, place: Place, match_id: int) -> Session:
    """Take a stranded match to this place."""
    session = await sessions.by_id(work, match_id, lock=True)
    if session.match.over or not session.timing.stranded:
        raise RefusedError("That match needs no new channel.")
    if session.channel_id != place.channel_id:
        await require_allowed(work, place)
        _move(session, *await choose(work, place, thread=False))
    _revive(work, session)
    await sessions.save(work, session)
    return session


def rethread(work: Work, session: Session, parent_id: int) -> None:
    """Once it is saved, its job opens a new thread there."""
    _move(session, None, parent_id)
    _revive(work, session)


def _move(session: Session, channel_id: int | None, parent_id: int | None) -> None:
    screen = session.screen
    if session.seed_message_id:
        screen.seed_channel_id = screen.seed_channel_id or session.channel_id
    session.channel_id, session.parent_id, screen.message_id = channel_id, parent_id, None
