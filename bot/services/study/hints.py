"""The engine's advice during a friendly match."""

from bot.analysis.advice import Advice, Severity
from bot.engine.events import Event, Seat
from bot.errors import BackgammonError, RefusedError
from bot.model.matches import StoredMatch
from bot.services.core import Core, UnitOfWork, transaction
from bot.services.play import sessions
from bot.services.play.sessions import Request
from bot.services.study import fair_play
from bot.services.study.refusals import StudyRefusal


async def hint(core: Core, request: Request) -> tuple[StoredMatch, Advice]:
    stored = await sessions.on_turn(core, request)
    if stored.terms.serious:
        raise RefusedError(StudyRefusal.NO_HINTS)
    await _require_not_live(core, stored, request.user_id)
    advice = await core.analyst.advise(stored.match.state, request.user_id)
    await _count(core, stored.id, stored.match.state.decider)
    return stored, advice


async def blunder(core: Core, stored: StoredMatch, event: Event) -> float | None:
    """What the action would lose, if that is enough for the tutor to warn of it."""
    asker = stored.players[event.seat].user_id or 0
    try:
        await _require_not_live(core, stored, asker)
        loss = (await core.analyst.advise(stored.match.state, asker, event)).loss
    except BackgammonError:
        # A tutor that cannot answer must not stop the game, and the rules refuse for themselves.
        return None
    if loss is None or Severity.of(loss) is not Severity.BLUNDER:
        return None
    await _count(core, stored.id, event.seat)
    return loss


async def _require_not_live(core: Core, stored: StoredMatch, user_id: int) -> None:
    await fair_play.require_not_live(core, stored.guild_id, user_id, {stored.match.state.position})


@transaction
async def _count(work: UnitOfWork, match_id: int, seat: Seat) -> None:
    stored = await sessions.by_id(work, match_id, lock=True)
    first, second = stored.screen.hints
    stored.screen.hints = first + (seat == 0), second + (seat == 1)
    await sessions.save(work, stored)
