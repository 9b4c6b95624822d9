"""What a director can do to a match. Each act leaves a notice for its channel."""

from dataclasses import dataclass

from bot.engine.events import Seat
from bot.services import archive, results, sessions, timekeeping
from bot.services.club import Place, RefusedError, Work, transaction
from bot.services.sessions import Request
from bot.services.turns import end_match
from bot.storage.records import Act, Ending, Ruling, Session


@dataclass(frozen=True, slots=True)
class Case:
    place: Place
    director_id: int
    match_id: int | None
    """None for the match in this channel."""
    reason: str | None


async def _match(work: Work, case: Case) -> Session:
    if case.match_id is None:
        return await sessions.find(
            work, Request(case.director_id, case.place.channel_id), lock=True
        )
    return await archive.visible(work, case.place, case.director_id, case.match_id, lock=True)


def _seat(session: Session, user_id: int) -> Seat:
    if (seat := session.seat_of(user_id)) is None:
        raise RefusedError(f"That member is not a player in match {session.id}.")
    return seat


async def _log(
    work: Work, case: Case, session: Session, act: Act, seat: Seat | None = None, seconds: float = 0
) -> Session:
    session.screen.rulings_owed += (Ruling(act, case.director_id, seat, seconds, case.reason),)
    await sessions.save(work, session, replying=session.channel_id == case.place.channel_id)
    return session


@transaction
async def void(work: Work, case: Case) -> Session:
    session = await _match(work, case)
    if not session.match.over:
        await end_match(work, session, None, Ending.VOID)
    elif session.winner is None:
        raise RefusedError("That match already has no result.")
    else:
        await results.correct(work, session, None, Ending.VOID)
    return await _log(work, case, session, Act.VOID)


@transaction
async def award(work: Work, case: Case, winner_id: int) -> Session:
    session = await _match(work, case)
    seat = _seat(session, winner_id)
    if session.match.over:
        raise RefusedError("That match is over. Change its winner with `/director correct`.")
    await end_match(work, session, seat, Ending.AWARDED)
    return await _log(work, case, session, Act.AWARD, seat)


@transaction
async def correct(work: Work, case: Case, winner_id: int) -> Session:
    session = await _match(work, case)
    seat = _seat(session, winner_id)
    if not session.match.over:
        raise RefusedError("That match is still being played. End it with `/director award`.")
    if session.winner == seat:
        raise RefusedError("That player is already its winner.")
    await results.correct(work, session, seat, Ending.AWARDED)
    return await _log(work, case, session, Act.CORRECT, seat)


@transaction
async def add_time(work: Work, case: Case, player_id: int, seconds: float) -> Session:
    session = await _match(work, case)
    seat = _seat(session, player_id)
    if not session.playing or session.timing.clock is None:
        raise RefusedError("That match has no clock running.")
    timekeeping.add_time(work, session, seat, seconds)
    return await _log(work, case, session, Act.ADD_TIME, seat, seconds)
