"""The engine's advice during a friendly match."""

from bot.analysis.advice import Advice, Severity
from bot.core.clock import MINUTE
from bot.core.limits import Rate
from bot.core.work import Core, UnitOfWork, transaction
from bot.engine.events import Event, Kind, Seat
from bot.errors import BackgammonError, RefusedError
from bot.play import lookup, saving
from bot.play.model.actions import Participant
from bot.play.model.views import MatchView
from bot.study import fair_play
from bot.study.refusals import StudyRefusal

HINTS = Rate(20, MINUTE, StudyRefusal.TOO_MANY_HINTS)
"""For both screens together, with a report's best plays and second tries."""


async def hint(
    core: Core, who: Participant, match_id: int | None = None
) -> tuple[MatchView, Advice]:
    core.limits.spend(HINTS, who.user_id)
    view = (await lookup.on_turn(core, who, match_id)).view
    if view.terms.serious:
        raise RefusedError(StudyRefusal.NO_HINTS)
    await _require_not_live(core, view, who.user_id)
    advice = await core.analyst.advise(view.match.state, who.user_id)
    await _count(core, view.id, view.match.state.decider)
    return view, advice


async def blunder(core: Core, view: MatchView, event: Event) -> float | None:
    """What the action would lose, if that is enough for the tutor to warn of it."""
    if event.kind is Kind.ROLL and not view.match.state.may_double:
        return None
    asker = view.players[event.seat].user_id or 0
    try:
        await _require_not_live(core, view, asker)
        loss = (await core.analyst.advise(view.match.state, asker, event)).loss
    except BackgammonError:
        # A tutor that cannot answer must not stop the game, and the rules refuse for themselves.
        return None
    if loss is None or Severity.of(loss) is not Severity.BLUNDER:
        return None
    await _count(core, view.id, event.seat, warning=True)
    return loss


async def _require_not_live(core: Core, view: MatchView, user_id: int) -> None:
    await fair_play.require_not_live(core, view.guild_id, user_id, {view.match.state.position})


@transaction
async def _count(work: UnitOfWork, match_id: int, seat: Seat, *, warning: bool = False) -> None:
    stored = await lookup.by_id(work, match_id, lock=True)
    facts = stored.facts
    if warning:
        facts.warnings = _one_more(facts.warnings, seat)
    else:
        facts.hints = _one_more(facts.hints, seat)
    await saving.save(work, stored)


def _one_more(counts: tuple[int, int], seat: Seat) -> tuple[int, int]:
    return counts[0] + (seat == 0), counts[1] + (seat == 1)
