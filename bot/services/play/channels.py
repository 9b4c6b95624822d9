"""Where a match is played, and what happens when that place is lost."""

from dataclasses import replace

from bot.competition.clocks import Alarm, Pace
from bot.errors import RefusedError
from bot.model.matches import StoredMatch
from bot.model.servers import Place
from bot.services.core import UnitOfWork, query, transaction
from bot.services.play import sessions, timekeeping
from bot.storage import matches, players, servers
from bot.storage.matches import Home


async def require_allowed(work: UnitOfWork, place: Place) -> None:
    allowed = (await servers.settings(work.tx, place.guild_id)).channels
    if allowed and not {place.channel_id, place.parent_id} & set(allowed):
        listed = ", ".join(f"<#{channel_id}>" for channel_id in allowed)
        raise RefusedError(f"This server plays backgammon in {listed}.")


async def choose(work: UnitOfWork, place: Place, *, thread: bool) -> tuple[int | None, int | None]:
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
async def in_server(work: UnitOfWork, guild_id: int) -> list[Home]:
    return await matches.homes(work.tx, guild_id)


@transaction
async def note_thread(work: UnitOfWork, match_id: int, thread_id: int) -> StoredMatch:
    stored = await sessions.by_id(work, match_id, lock=True)
    stored.channel_id = stored.channel_id or thread_id
    await sessions.save(work, stored)
    return stored


@transaction
async def strand(work: UnitOfWork, match_id: int, *, just_now: bool) -> StoredMatch | None:
    """Stop the clocks and the posting. Returns the match if that was news.

    Unless the channel was lost `just_now`, nobody knows when, so the turn's time starts afresh.
    """
    stored = await matches.by_id(work.tx, match_id, lock=True)
    if stored is None or stored.timing.stranded:
        return None
    timing = stored.timing
    timekeeping.stop_clock(work, stored)
    if timing.clock and not just_now:
        timing.clock = replace(timing.clock, spent=0)
    timing.stranded, timing.alarm = True, min(timing.alarm, Alarm.BANK_LOW)
    await sessions.save(work, stored)
    return stored


def _revive(work: UnitOfWork, stored: StoredMatch) -> None:
    stored.timing.stranded = False
    stored.touched_at = work.now
    screen = stored.screen
    screen.board_owed = stored.playing or bool(stored.timing.unready)
    screen.ping, screen.ping_at = stored.match.state.decider, None
    screen.offer_owed = stored.match.offer is not None
    # The player of a live match may well be away by now. Acting ends the grace.
    live = stored.terms.pace is Pace.LIVE
    timekeeping.start_clock(work, stored, grace=timekeeping.WAIT_FOR_LIVE * live)


@transaction
async def regain(work: UnitOfWork, match_id: int) -> None:
    """The match's own channel can be used again."""
    stored = await matches.by_id(work.tx, match_id, lock=True)
    if stored and stored.timing.stranded and not stored.match.over:
        _revive(work, stored)
        await sessions.save(work, stored, replying=False)


@query
async def own_matches(work: UnitOfWork, guild_id: int, user_id: int) -> list[StoredMatch]:
    player = await players.find(work.tx, user_id)
    live = await matches.live_of(work.tx, player.id) if player else []
    return [stored for stored in live if stored.guild_id == guild_id]


@transaction
async def resume(work: UnitOfWork, place: Place, match_id: int) -> StoredMatch:
    """Take a stranded match to this place."""
    stored = await sessions.by_id(work, match_id, lock=True)
    if stored.match.over or not stored.timing.stranded:
        raise RefusedError("That match needs no new channel.")
    if stored.channel_id != place.channel_id:
        await require_allowed(work, place)
        _move(stored, *await choose(work, place, thread=False))
    _revive(work, stored)
    await sessions.save(work, stored)
    return stored


def rethread(work: UnitOfWork, stored: StoredMatch, parent_id: int) -> None:
    """Once it is saved, its job opens a new thread there."""
    _move(stored, None, parent_id)
    _revive(work, stored)


def _move(stored: StoredMatch, channel_id: int | None, parent_id: int | None) -> None:
    screen = stored.screen
    if stored.seed_message_id:
        screen.seed_channel_id = screen.seed_channel_id or stored.channel_id
    stored.channel_id, stored.parent_id, screen.message_id = channel_id, parent_id, None
