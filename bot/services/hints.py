"""The engine's advice during a friendly match."""

from bot.analysis.advice import Advice, Severity
from bot.engine.events import Event, Seat
from bot.errors import BackgammonError
from bot.services import sessions
from bot.services.club import Club, RefusedError, Work, transaction
from bot.services.sessions import Request
from bot.storage.records import Session


async def hint(club: Club, request: Request) -> tuple[Session, Advice]:
    session = await sessions.on_turn(club, request)
    if session.terms.serious:
        raise RefusedError("Hints are off in rated and tournament matches. Try `rated:false`.")
    advice = await club.analyst.advise(session.match.state, request.user_id)
    await _count(club, session.id, session.match.state.decider)
    return session, advice


async def blunder(club: Club, session: Session, event: Event) -> float | None:
    """What the action would lose, if that is enough for the tutor to warn of it."""
    asker = session.players[event.seat].user_id or 0
    try:
        loss = (await club.analyst.advise(session.match.state, asker, event)).loss
    except BackgammonError:
        # A tutor that cannot answer must not stop the game, and the rules refuse for themselves.
        return None
    if loss is None or Severity.of(loss) is not Severity.BLUNDER:
        return None
    await _count(club, session.id, event.seat)
    return loss


@transaction
async def _count(work: Work, match_id: int, seat: Seat) -> None:
    session = await sessions.by_id(work, match_id, lock=True)
    first, second = session.screen.hints
    session.screen.hints = first + (seat == 0), second + (seat == 1)
    await sessions.save(work, session)
