"""Judging each member's votes, once the match has its report."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import inf

from bot.analysis.rating import NO_DIFFERENCE, Errors
from bot.core.store import jobs
from bot.core.work import Core, UnitOfWork, query, transaction
from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.match import Match
from bot.engine.rules import Rules
from bot.play import lookup, watching
from bot.play.model.matches import PublicMatch
from bot.play.model.views import MatchView
from bot.teams.model import Teammate, Vote
from bot.teams.store import teams
from bot.time_limits import in_thread

SCORES_JOB = "team-scores"
_JUDGED_A_STEP = 8


@dataclass(frozen=True, slots=True)
class Score:
    teammate: Teammate
    errors: Errors
    best_alone: int
    """The turns in which others voted too, and only they found the best play."""


def scores_of(everyone: Iterable[Teammate], votes: Iterable[Vote]) -> list[Score]:
    """Add up the judged votes. The lowest PR comes first, and who decided nothing is left out."""
    errors: dict[int, Errors] = defaultdict(Errors)
    plays: dict[int, list[tuple[int, float]]] = defaultdict(list)
    for vote in votes:
        if vote.loss is not None:
            errors[vote.player_id] += Errors(vote.loss, 1)
            if vote.event.kind is Kind.MOVE:
                plays[vote.version].append((vote.player_id, vote.loss))
    alone: Counter[int] = Counter()
    for turn in plays.values():
        right = [player_id for player_id, loss in turn if loss < NO_DIFFERENCE]
        if len(right) == 1 < len(turn):
            alone.update(right)
    found = [
        Score(one, errors[key], alone[key]) for one in everyone if (key := one.player.id) in errors
    ]
    return sorted(found, key=lambda one: inf if one.errors.pr is None else one.errors.pr)


async def order(work: UnitOfWork, played: PublicMatch) -> None:
    if played.terms.team:
        await jobs.schedule(work.tx, SCORES_JOB, played.id, played.guild_id, work.now)


async def judge_some(core: Core, view: MatchView) -> bool:
    """Judge a few votes, and set the job again. Returns False if none was left to judge."""
    if not (waiting := await _unjudged(core, view.id)):
        return False
    events = await watching.events_of(core, view)
    states = await in_thread(_states_by_version, view.match.state.rules, events)
    losses = {
        (version, choice): (await core.analyst.judge_decision(states[version], event)).loss
        for version, choice, event in waiting
    }
    await _note_losses(core, view, losses)
    return True


def _states_by_version(rules: Rules, events: Sequence[Event]) -> dict[int, State]:
    moments = accumulate(events, Match.apply, initial=Match(State.set_up(rules)))
    return {match.version: match.state for match in moments}


@query
async def _unjudged(work: UnitOfWork, match_id: int) -> list[tuple[int, str, Event]]:
    return await teams.unjudged(work.tx, match_id, _JUDGED_A_STEP)


@transaction
async def _note_losses(
    work: UnitOfWork, view: MatchView, losses: dict[tuple[int, str], float | None]
) -> None:
    await lookup.by_id(work, view.id, lock=True)
    for (version, choice), loss in losses.items():
        await teams.note_loss(work.tx, view.id, version, choice, loss)
    await order(work, view)


@query
async def of_match(work: UnitOfWork, match_id: int) -> list[Score]:
    everyone = await teams.everyone_in(work.tx, match_id)
    return scores_of(everyone, await teams.all_votes(work.tx, match_id))
