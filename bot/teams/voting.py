"""Voting on a team's turn, and playing it once it is decided."""

from dataclasses import dataclass, replace

from bot.core.store import jobs
from bot.core.work import Core, UnitOfWork, query, transaction
from bot.engine.events import Event, Kind
from bot.errors import RefusedError
from bot.play import lookup, posting, saving, timekeeping
from bot.play.model.actions import CheckClock, Decision, Move, Referee, Team
from bot.play.model.clocks import Alarm
from bot.play.model.matches import PublicMatch
from bot.play.model.stored import StoredMatch
from bot.play.model.views import MatchView, Update
from bot.play.refusals import MatchRefusal
from bot.play.step import step
from bot.play.submitting import with_computers_reply
from bot.teams.model import Teammate, Turn, Vote, choice_of, team_of
from bot.teams.refusals import TeamRefusal
from bot.teams.store import teams

VOTERS_JOB = "voters"
"""Edits the board, to show who has joined or voted."""
EDIT_EVERY = 8


@dataclass(frozen=True, slots=True)
class Teams:
    """A match's members and votes. Only its owner may be shown what an open vote is for."""

    everyone: list[Teammate]
    turn: Turn
    last_votes: list[Vote]
    """Of the last turn that was closed."""

    def teammate(self, user_id: int) -> Teammate | None:
        present = (one for one in self.everyone if not one.gone)
        return next((one for one in present if one.player.user_id == user_id), None)


async def locked(work: UnitOfWork, match_id: int) -> tuple[StoredMatch, list[Teammate]]:
    """Lock a team match that is not over, and read all who are or were on its teams."""
    stored = await lookup.by_id(work, match_id, lock=True)
    if not stored.terms.team:
        raise RefusedError(TeamRefusal.NOT_TEAMS)
    lookup.require_current(work, stored, None)
    return stored, await teams.everyone_in(work.tx, match_id)


async def _turn(work: UnitOfWork, played: PublicMatch, everyone: list[Teammate]) -> Turn:
    votes = await teams.votes_on(work.tx, played.id, played.match.version)
    return Turn(team_of(everyone, played.match.state.decider), votes)


@query
async def teams_of(work: UnitOfWork, view: MatchView) -> Teams:
    if not view.terms.team:
        raise RefusedError(TeamRefusal.NOT_TEAMS)
    everyone = await teams.everyone_in(work.tx, view.id)
    last = await teams.last_votes_before(work.tx, view.id, view.match.version)
    return Teams(everyone, await _turn(work, view, everyone), last)


def why_no_vote(
    played: PublicMatch, teammate: Teammate | None
) -> TeamRefusal | MatchRefusal | None:
    if played.match.over:
        return MatchRefusal.OVER
    if teammate is None or teammate.gone:
        return TeamRefusal.JOIN_FIRST
    if not played.playing:
        return MatchRefusal.NOT_BEGUN
    if played.awaits_hash:
        return MatchRefusal.AWAITS_HASH
    return None if teammate.seat == played.match.state.decider else TeamRefusal.OTHER_TEAM


async def vote(
    core: Core, match_id: int, version: int, user_id: int, event: Event, name: str | None = None
) -> bool:
    """Cast or change a vote for a legal action. Returns whether that closed the turn."""
    played = await _vote(core, match_id, version, user_id, event, name)
    await go_on(core, played)
    return played is not None


@transaction
async def _vote(
    work: UnitOfWork, match_id: int, version: int, user_id: int, event: Event, name: str | None
) -> Update | None:
    stored, everyone = await locked(work, match_id)
    voter = next((one for one in everyone if one.player.user_id == user_id), None)
    if version != stored.match.version:
        raise RefusedError(TeamRefusal.TURN_CLOSED)
    if why := why_no_vote(stored, voter):
        raise RefusedError(why)
    assert voter
    turn, choice = await _turn(work, stored, everyone), choice_of(stored.match.state, event)
    earlier, key = turn.vote_of(voter.player.id), voter.player.id
    if not earlier or earlier.choice != choice:
        number = max((one.number for one in turn.votes), default=0) + 1
        cast = Vote(version, key, number, choice, event)
        if earlier:
            await teams.drop_vote(work.tx, match_id, version, key)
        await teams.add_vote(work.tx, match_id, cast)
        turn = Turn(turn.team, [*(one for one in turn.votes if one is not earlier), cast])
    seen = replace(voter, name=name or voter.name, seen_at=work.now, missed=0)
    await teams.save_teammate(work.tx, match_id, seen)
    played = await _play_if_decided(work, stored, turn)
    if not (played or earlier):
        await show_voters(work, stored)
    return played


async def show_voters(work: UnitOfWork, stored: StoredMatch) -> None:
    """Have the board edited. All who come soon after one edit share the next."""
    board = stored.board
    if board.voters_at <= work.now:
        board.voters_at = max(work.now, board.voters_at + EDIT_EVERY)
        await saving.save_outbox(work, stored, keep_job=True)
    await jobs.schedule(work.tx, VOTERS_JOB, stored.id, stored.guild_id, board.voters_at)


async def count_again(work: UnitOfWork, stored: StoredMatch) -> Update | None:
    """Play the turn if it is decided by now."""
    if not stored.playing or stored.awaits_hash:
        return None
    everyone = await teams.everyone_in(work.tx, stored.id)
    return await _play_if_decided(work, stored, await _turn(work, stored, everyone))


async def _play_if_decided(work: UnitOfWork, stored: StoredMatch, turn: Turn) -> Update | None:
    alarm = max(stored.timing.alarm, timekeeping.alarm_now(work, stored))
    if not (event := turn.decision(time_is_over=alarm >= Alarm.TURN_SPENT)):
        return None
    await teams.note_missed(work.tx, stored.id, event.seat, [one.player_id for one in turn.votes])
    action = Move(event.steps) if event.kind is Kind.MOVE else Decision(event.kind)
    return await saving.save(work, step(work, stored, Team(event.seat), action))


async def go_on(core: Core, played: Update | None) -> None:
    """Have the computer answer a turn that was played, and the channel see both."""
    if played and played.view.waits_for_computer:
        await with_computers_reply(core, played)
        await posting.hurry(core, played.view.id)


async def check_clock(core: Core, match_id: int) -> None:
    await go_on(core, await _check_clock(core, match_id))


@transaction
async def _check_clock(work: UnitOfWork, match_id: int) -> Update | None:
    stored = await lookup.by_id(work, match_id, lock=True)
    if played := await count_again(work, stored):
        return played
    await saving.save(work, step(work, stored, Referee(), CheckClock()))
    return None
