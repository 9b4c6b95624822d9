"""What a player does in a match."""

import asyncio

from bot.engine import parse_play
from bot.engine.draft import Draft, Tap
from bot.engine.events import Event, Kind, Seat, Win
from bot.engine.game import RuleError
from bot.engine.plays import Play
from bot.engine.suggest import suggest_plays
from bot.errors import RefusedError
from bot.model.matches import Ending, StoredMatch
from bot.services.core import Core, UnitOfWork, transaction
from bot.services.play import sessions, timekeeping
from bot.services.play.sessions import Request
from bot.services.play.turns import actor, happen


class AskTutor(Exception):
    """Nothing was done: the engine must look first, and it never runs inside a transaction."""

    def __init__(self, stored: StoredMatch, event: Event) -> None:
        self.session, self.event = stored, event


def _past_tutor(stored: StoredMatch, event: Event, tutored: bool) -> Event:
    if tutored and stored.terms.level and stored.players[event.seat].preferences.tutor:
        raise AskTutor(stored, event)
    return event


async def _do(
    work: UnitOfWork, stored: StoredMatch, event: Event, ending: Ending = Ending.PLAYED
) -> StoredMatch:
    timekeeping.acted(work, stored, actor(event))
    await happen(work, stored, event, ending)
    await sessions.save(work, stored)
    return stored


@transaction
async def act(
    work: UnitOfWork, request: Request, kind: Kind, *, tutored: bool = False
) -> StoredMatch:
    """Roll, double, take or drop."""
    stored, seat = await sessions.enter(work, request)
    return await _do(work, stored, _past_tutor(stored, Event(kind, seat), tutored))


@transaction
async def consider(work: UnitOfWork, request: Request, kind: Kind) -> StoredMatch:
    """Check a double or a drop without making it."""
    stored, seat = await sessions.enter(work, request)
    stored.match.apply(Event(kind, seat))
    timekeeping.acted(work, stored, seat)
    await sessions.save(work, stored)
    return stored


def _draft(stored: StoredMatch, seat: Seat, taps: tuple[Tap, ...] = ()) -> Draft:
    state = stored.match.state
    state.expect(seat, Kind.MOVE)
    assert state.dice
    return Draft(state.position, state.dice, taps)


@transaction
async def move(work: UnitOfWork, request: Request, text: str) -> StoredMatch:
    stored, seat = await sessions.enter(work, request)
    draft = _draft(stored, seat)
    play = parse_play(text, draft.position, draft.dice)
    return await _do(work, stored, Event(Kind.MOVE, seat, steps=play.steps))


async def suggestions(core: Core, request: Request, text: str) -> list[Play]:
    stored = await sessions.on_turn(core, request)
    draft = _draft(stored, stored.match.state.decider)
    # A small double can take a tenth of a second.
    return await asyncio.to_thread(suggest_plays, text, draft.position, draft.dice)


@transaction
async def tap(work: UnitOfWork, request: Request, taps: tuple[Tap, ...]) -> StoredMatch:
    """Keep a play in the making. Nothing counts until it is confirmed."""
    stored, seat = await sessions.enter(work, request)
    _draft(stored, seat, taps).steps  # noqa: B018 - raises if a step is not legal
    stored.screen.taps = taps
    stored.screen.board_owed = True
    timekeeping.acted(work, stored, seat)
    await sessions.save(work, stored)
    return stored


@transaction
async def confirm(
    work: UnitOfWork, request: Request, taps: tuple[Tap, ...], *, tutored: bool = False
) -> StoredMatch:
    """Make the play that the button's own board showed."""
    stored, seat = await sessions.enter(work, request)
    play = _draft(stored, seat, taps).play
    if play is None:
        raise RefusedError("You still have a die to play.")
    event = Event(Kind.MOVE, seat, steps=play.steps)
    return await _do(work, stored, _past_tutor(stored, event, tutored))


@transaction
async def offer(work: UnitOfWork, request: Request, win: Win) -> StoredMatch:
    stored, seat = await sessions.enter(work, request)
    return await _do(work, stored, Event(Kind.OFFER, seat, win=win))


@transaction
async def answer_offer(
    work: UnitOfWork, request: Request, offered_by: Seat, *, accept: bool
) -> StoredMatch:
    try:
        stored, seat = await sessions.enter(work, request)
    except sessions.StaleError as stale:
        stale.args = (f"That offer to resign has lapsed. {stale}",)
        raise
    offer = stored.match.offer
    if offer is None or offer.seat != offered_by:
        raise RuleError("That offer to resign is no longer open.")
    stored.match.offer_to(seat)
    event = Event(Kind.RESIGN, offer.seat, win=offer.win) if accept else Event(Kind.REFUSE, seat)
    return await _do(work, stored, event)


@transaction
async def resign_match(work: UnitOfWork, request: Request) -> StoredMatch:
    stored = await sessions.find(work, request, lock=True)
    seat = sessions.seat_in(stored, request)
    return await _do(work, stored, Event(Kind.CONCEDE, seat), Ending.RESIGNED)
