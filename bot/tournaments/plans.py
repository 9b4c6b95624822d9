"""What a director asks of a new tournament, checked and filled in."""

from dataclasses import dataclass
from datetime import timedelta

from bot.core.clock import DAY, MINUTE
from bot.core.times import Start
from bot.engine.rules import Variant
from bot.errors import RefusedError
from bot.members.model import Pace
from bot.play.model.clocks import require_sensible
from bot.tournaments.model import Conditions
from bot.tournaments.refusals import PlanRefusal, TournamentRefusal
from bot.tournaments.rules.draws import Draw, Format

NO_SHOW = 10 * MINUTE
_ROUNDS = timedelta(minutes=10), timedelta(days=365)


@dataclass(frozen=True, slots=True)
class TournamentPlan:
    """The server's settings and the format fill in the rest."""

    name: str
    format: Format
    length: int
    pace: Pace | None = None
    rated: bool = True
    limit: int | None = None
    start: Start | None = None
    round_seconds: float | None = None
    no_show: float | None = None
    consolation: bool = False
    final_length: int | None = None
    clock: tuple[float, float] | None = None
    weekly: bool = False
    ahead: bool = True
    variant: Variant | None = None


def _within(seconds: float, limits: tuple[timedelta, timedelta]) -> bool:
    return limits[0].total_seconds() <= seconds <= limits[1].total_seconds()


def require_round(seconds: float) -> None:
    if not _within(seconds, _ROUNDS):
        raise RefusedError(PlanRefusal.ROUND_OUT_OF_RANGE, shortest=_ROUNDS[0], longest=_ROUNDS[1])


def _check(plan: TournamentPlan, pace: Pace) -> None:
    if (plan.limit or 0) > plan.format.most_players:
        raise RefusedError(TournamentRefusal.LIMIT_TOO_HIGH, count=plan.format.most_players)
    if plan.round_seconds is not None:
        require_round(plan.round_seconds)
    if plan.clock:
        require_sensible(plan.clock, pace)
    if plan.no_show and pace is not Pace.LIVE:
        raise RefusedError(PlanRefusal.NO_SHOW_NOT_LIVE)
    if plan.consolation and plan.format is not Format.KNOCKOUT:
        raise RefusedError(PlanRefusal.CONSOLATION_NOT_KNOCKOUT)
    if plan.final_length and not plan.format.has_bracket:
        raise RefusedError(PlanRefusal.NO_FINAL)
    if plan.final_length and plan.final_length < plan.length:
        raise RefusedError(PlanRefusal.SHORTER_FINAL)
    if plan.weekly and not plan.start:
        raise RefusedError(PlanRefusal.WEEKLY_WITHOUT_START)


def settled(plan: TournamentPlan, pace: Pace, usual: Variant) -> tuple[Conditions, Draw]:
    _check(plan, pace)
    # With days for a round, the players of a live match agree on its time themselves.
    at_one_sitting = pace is Pace.LIVE and (plan.round_seconds or 0) < DAY
    conditions = Conditions(
        plan.length,
        pace,
        plan.rated,
        plan.limit or plan.format.most_players,
        plan.round_seconds,
        ahead=plan.ahead,
        no_show=plan.no_show or (NO_SHOW if at_one_sitting else None),
        final_length=plan.final_length,
        clock=plan.clock,
        variant=plan.variant or usual,
    )
    in_turn = plan.format is Format.ROUND_ROBIN and conditions.no_show is not None
    return conditions, Draw(plan.format, in_turn=in_turn, consolation=plan.consolation)
