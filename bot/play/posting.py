"""What the screens have shown of a match. A clock runs only once its turn has been shown."""

from dataclasses import replace

from bot.core.owed import Posted
from bot.core.work import UnitOfWork, transaction
from bot.engine.draft import Tap
from bot.engine.events import Event, Kind, Seat
from bot.play import lookup, moves, pings, saving, timekeeping
from bot.play.model.actions import Decision, Participant
from bot.play.model.notices import OfferClosed, OfferMade
from bot.play.model.stored import StoredMatch
from bot.play.model.views import Update
from bot.play.pings import OPEN_PAGES
from bot.play.store import matches


@transaction
async def owed(work: UnitOfWork, match_id: int) -> Update:
    """Read what is owed, for the job that posts it."""
    stored = await lookup.by_id(work, match_id, lock=True)
    board = stored.board
    pages = OPEN_PAGES.one(work.core)
    if board.ping is not None and board.ping_at and pages.has_seen(stored, board.ping):
        pings.ping(stored, None)
        await saving.save_outbox(work, stored)
    elif board.ping_at is not None and board.ping_at <= work.now:
        board.ping_at = None
        stored.outbox.outdate()
        await saving.save_outbox(work, stored, keep_job=True)
    elif not stored.outbox.owes and board.ping_at:
        await saving.save_outbox(work, stored)
    return lookup.update_of(work, stored)


@transaction
async def note_posted(work: UnitOfWork, drawn: Update, posted: Posted) -> None:
    stored = await lookup.by_id(work, drawn.view.id, lock=True)
    outbox, board = stored.outbox, stored.board
    for notice in posted.notices:
        if isinstance(notice, OfferMade) and notice in outbox.notices:
            board.offer_id = posted.offer_id
        elif isinstance(notice, OfferMade):  # It was closed while Discord was answering.
            outbox.add(OfferClosed(posted.offer_id, notice.offer.seat, None))
    if outbox.direct and outbox.direct[0] in posted.notices:
        board.told_directly = frozenset()
    if posted.message_id:
        board.drawn_at, board.told_of_loss = work.now, False
    shown = outbox.note(drawn.outbox, posted)
    outbox.given_up &= outbox.owes or not stored.match.over
    if shown and board.ping_at is None:
        board.ping = None
    if shown and stored.timing.unshown and not stored.match.over:
        timekeeping.release(work, stored)
        await saving.save(work, stored)
    else:
        await saving.save_outbox(work, stored)
    if posted.message_id and stored.match.over:
        await _keep_successor_lowest(work, stored)


@transaction
async def note_told_directly(work: UnitOfWork, match_id: int, seat: Seat) -> None:
    stored = await lookup.by_id(work, match_id, lock=True)
    stored.board.told_directly |= {seat}
    await saving.save_outbox(work, stored, keep_job=True)


async def _keep_successor_lowest(work: UnitOfWork, ended: StoredMatch) -> None:
    """A last board that comes late lands below that of a match begun there since."""
    assert ended.channel_id
    successor = await matches.live_in(work.tx, ended.channel_id, lock=True)
    if successor and successor.playing:
        successor.outbox.outdate()
        await saving.save_outbox(work, successor)


@transaction
async def hurry(work: UnitOfWork, match_id: int) -> None:
    """Have the job post what is owed now, as no reply will."""
    await saving.save_outbox(work, await lookup.by_id(work, match_id, lock=True), work.now)


@transaction
async def seen(work: UnitOfWork, match_id: int, user_id: int, *, on_page: bool = True) -> None:
    """Someone is looking at the match as it stands, on its page or else on a private board."""
    stored = await lookup.by_id(work, match_id, lock=True)
    if (seat := stored.seat_of(user_id)) is not None and not stored.match.over:
        await _at_board(work, stored, seat, on_page=on_page)


@transaction
async def left(work: UnitOfWork, match_id: int, user_id: int, *, saw: bool) -> None:
    """Note that a player's page has gone out of view. If it `saw` the latest, no ping is owed."""
    stored = await lookup.by_id(work, match_id, lock=True)
    if (seat := stored.seat_of(user_id)) is not None and not stored.match.over:
        if saw and stored.board.ping == seat:
            pings.ping(stored, None)
        waited = saving.board_waits(work, stored)
        pings.note_absence(stored, seat)
        await saving.save_outbox(work, stored, keep_job=not waited)


async def _at_board(
    work: UnitOfWork, stored: StoredMatch, seat: Seat, *, on_page: bool, touching: bool = False
) -> Update:
    timing, waited = replace(stored.timing), saving.board_waits(work, stored)
    if touching:
        stored.timing.touched |= {seat}
    pings.note_presence(work, stored, seat, on_page=on_page)
    if seat == stored.match.state.decider if stored.playing else seat in timing.unready:
        timekeeping.release(work, stored)
        timekeeping.end_grace(work, stored, seat)
    if stored.timing != timing:
        return await saving.save(work, stored)
    keep_job = stored.outbox.owes and not (waited or saving.board_waits(work, stored))
    await saving.save_outbox(work, stored, keep_job=keep_job)
    return lookup.update_of(work, stored)


async def _enter(
    work: UnitOfWork, who: Participant, match_id: int | None, version: int | None
) -> tuple[StoredMatch, Seat]:
    stored = await lookup.find(work, match_id, who.channel_id, lock=True)
    seat = lookup.seat_in(work, stored, who, version)
    lookup.require_begun(stored)
    return stored, seat


@transaction
async def tap(
    work: UnitOfWork, who: Participant, match_id: int, version: int, taps: tuple[Tap, ...]
) -> Update:
    """Keep a play in the making on Discord's board. Nothing counts until it is confirmed."""
    stored, seat = await _enter(work, who, match_id, version)
    moves.draft_of(stored, seat, taps).steps  # noqa: B018 - raises if a step is not legal
    stored.board.taps = taps
    return await _at_board(work, stored, seat, on_page=False, touching=True)


@transaction
async def consider(
    work: UnitOfWork, who: Participant, match_id: int, version: int, decision: Decision
) -> Update:
    """Check a double or a drop without making it."""
    stored, seat = await _enter(work, who, match_id, version)
    stored.match.apply(Event(Kind(decision), seat))
    return await _at_board(work, stored, seat, on_page=False, touching=True)


@transaction
async def bring_board_down(work: UnitOfWork, who: Participant) -> Update:
    """Owe the channel its board again, at the bottom."""
    stored, seat = await _enter(work, who, None, None)
    pings.note_presence(work, stored, seat, on_page=False)
    timekeeping.end_grace(work, stored, seat)
    stored.outbox.outdate()
    return await saving.save(work, stored, replying=True)
