"""What a player does in a match."""

import asyncio

from bot.engine import parse_play
from bot.engine.draft import Draft, Tap
from bot.engine.events import Event, Kind, Seat, Win
from bot.engine.game import RuleError
from bot.engine.plays import Play
from bot.engine.suggest import suggest_plays
from bot.services import sessions, timekeeping
from bot.services.club import Club, RefusedError, Work, transaction
from bot.services.sessions import Request
from bot.services.turns import actor, happen
from bot.storage.records import Ending, Session


class AskTutor(Exception):
    """Nothing was done: the engine must look first, and it never runs inside a transaction."""

    def __init__(self, session: Session, event: Event) -> None:
        self.session, self.event = session, event


def _past_tutor(session: Session, event: Event, tutored: bool) -> Event:
    if tutored and session.terms.level and session.players[event.seat].preferences.tutor:
        raise AskTutor(session, event)
    return event


async def _do(
    work: Work, session: Session, event: Event, ending: Ending = Ending.PLAYED
) -> Session:
    timekeeping.acted(work, session, actor(event))
    await happen(work, session, event, ending)
    await sessions.save(work, session)
    return session


@transaction
async def act(work: Work, request: Request, kind: Kind, *, tutored: bool = False) -> Session:
    """Roll, double, take or drop."""
    session, seat = await sessions.enter(work, request)
    return await _do(work, session, _past_tutor(session, Event(kind, seat), tutored))


@transaction
async def consider(work: Work, request: Request, kind: Kind) -> Session:
    """Check a double or a drop without making it."""
    session, seat = await sessions.enter(work, request)
    session.match.apply(Event(kind, seat))
    timekeeping.acted(work, session, seat)
    await sessions.save(work, session)
    return session


def _draft(session: Session, seat: Seat, taps: tuple[Tap, ...] = ()) -> Draft:
    state = session.match.state
    state.expect(seat, Kind.MOVE)
    assert state.dice
    return Draft(state.position, state.dice, taps)


@transaction
async def move(work: Work, request: Request, text: str) -> Session:
    session, seat = await sessions.enter(work, request)
    draft = _draft(session, seat)
    play = parse_play(text, draft.position, draft.dice)
    return await _do(work, session, Event(Kind.MOVE, seat, steps=play.steps))


async def suggestions(club: Club, request: Request, text: str) -> list[Play]:
    session = await sessions.on_turn(club, request)
    draft = _draft(session, session.match.state.decider)
    # A small double can take a tenth of a second.
    return await asyncio.to_thread(suggest_plays, text, draft.position, draft.dice)


@transaction
async def tap(work: Work, request: Request, taps: tuple[Tap, ...]) -> Session:
    """Keep a play in the making. Nothing counts until it is confirmed."""
    session, seat = await sessions.enter(work, request)
    _draft(session, seat, taps).steps  # noqa: B018 - raises if a step is not legal
    session.screen.taps = taps
    session.screen.board_owed = True
    timekeeping.acted(work, session, seat)
    await sessions.save(work, session)
    return session


@transaction
async def confirm(
    work: Work, request: Request, taps: tuple[Tap, ...], *, tutored: bool = False
) -> Session:
    """Make the play that the button's own board showed."""
    session, seat = await sessions.enter(work, request)
    play = _draft(session, seat, taps).play
    if play is None:
        raise RefusedError("You still have a die to play.")
    event = Event(Kind.MOVE, seat, steps=play.steps)
    return await _do(work, session, _past_tutor(session, event, tutored))


@transaction
async def offer(work: Work, request: Request, win: Win) -> Session:
    session, seat = await sessions.enter(work, request)
    return await _do(work, session, Event(Kind.OFFER, seat, win=win))


@transaction
async def answer_offer(work: Work, request: Request, offered_by: Seat, *, accept: bool) -> Session:
    try:
        session, seat = await sessions.enter(work, request)
    except sessions.StaleError as stale:
        stale.args = (f"That offer to resign has lapsed. {stale}",)
        raise
    offer = session.match.offer
    if offer is None or offer.seat != offered_by:
        raise RuleError("That offer to resign is no longer open.")
    session.match.offer_to(seat)
    event = Event(Kind.RESIGN, offer.seat, win=offer.win) if accept else Event(Kind.REFUSE, seat)
    return await _do(work, session, event)


@transaction
async def resign_match(work: Work, request: Request) -> Session:
    session = await sessions.find(work, request, lock=True)
    seat = sessions.seat_in(session, request)
    return await _do(work, session, Event(Kind.CONCEDE, seat), Ending.RESIGNED)
