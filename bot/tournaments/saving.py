"""Saving a tournament, and setting its jobs."""

from dataclasses import replace

from bot.core import outbox
from bot.core.owed import News, Owner, Topic
from bot.core.store import jobs
from bot.core.work import UnitOfWork
from bot.play.model.clocks import time_after
from bot.tournaments import pairings
from bot.tournaments.model import League, Stage, Tournament
from bot.tournaments.rules import rounds
from bot.tournaments.rules.draws import Pairing, Period
from bot.tournaments.store import tournaments

TOURNAMENT_JOB = "tournament"
LEAGUE_JOB = "league"


def announce(tournament: Tournament, topic: Topic, number: int = 0) -> None:
    tournament.outbox.add(News(topic, number))


def period_of(tournament: Tournament, pairing: Pairing | None) -> Period:
    """Its own, or else the round's."""
    timetable = tournament.timetable
    of_round = Period(timetable.round_began_at, timetable.round_seconds)
    return (pairing and pairing.period) or of_round


def deadline(work: UnitOfWork, tournament: Tournament, pairing: Pairing | None = None) -> float:
    """An outage puts it off; a vacation does not."""
    period = period_of(tournament, pairing)
    outages = work.core.uptime.pauses(tournament.guild_id, period.began_at, work.now)
    return time_after(period.began_at, period.seconds, outages)


def _note_deadlines(work: UnitOfWork, tournament: Tournament) -> bool:
    """Returns whether one that has been shown is put off."""
    timetable, put_off = tournament.timetable, False
    if not tournament.draw.timed_by_match:
        shown, timetable.deadline = timetable.deadline, deadline(work, tournament)
        return 0 < shown != timetable.deadline
    for pairing in tournament.draw.unfinished:
        assert pairing.period
        shown, due = pairing.period.deadline, deadline(work, tournament, pairing)
        put_off |= 0 < shown != due
        period = replace(pairing.period, deadline=due)
        tournament.draw = tournament.draw.with_pairing(replace(pairing, period=period))
    timetable.deadline = max(map(tournament.deadline_of, tournament.draw.unfinished))
    return put_off


def next_batch_at(tournament: Tournament) -> float:
    """Matches link to the tournament's message, so they wait a little for it."""
    waiting = tournament.outbox.message_id is None
    return tournament.timetable.next_batch_at + outbox.WAIT_FOR_REPLY * waiting


def _next_due(work: UnitOfWork, tournament: Tournament) -> float | None:
    timetable = tournament.timetable
    if tournament.stage is Stage.OPEN:
        return (not timetable.reminded and timetable.remind_at) or timetable.starts_at
    if tournament.over and timetable.repeats:
        return work.now
    unfinished, batch_at = tournament.draw.unfinished, next_batch_at(tournament)
    if not unfinished:
        return None
    if tournament.stage is Stage.CANCELLED or rounds.to_open(tournament.draw):
        return batch_at
    return max(min(map(tournament.deadline_of, unfinished)), batch_at)


async def save(work: UnitOfWork, tournament: Tournament, *, show: bool = True) -> None:
    """Store it and set its jobs. To `show` it is to bring its message up to date."""
    subject = tournament.id, tournament.guild_id
    if put_off := tournament.stage is Stage.RUNNING and _note_deadlines(work, tournament):
        await pairings.update_occasions(work, tournament)
    await tournaments.save(work.tx, tournament)
    await jobs.schedule(work.tx, TOURNAMENT_JOB, *subject, _next_due(work, tournament))
    await save_outbox(work, tournament, outdated=show or put_off)
    if tournament.league_id and (put_off or show):
        await jobs.schedule(work.tx, LEAGUE_JOB, tournament.league_id, subject[1], work.now)


async def save_outbox(
    work: UnitOfWork, event: Tournament | League, *, outdated: bool, replying: bool = False
) -> None:
    """If a command is `replying` with the message, the job posts it only if that reply is lost."""
    owed = event.outbox
    if outdated:
        owed.outdate()
        owed.given_up = False
    due = work.now + outbox.WAIT_FOR_REPLY * replying if owed.owes and not owed.given_up else None
    owner = Owner.LEAGUE if isinstance(event, League) else Owner.TOURNAMENT
    await outbox.save(work, owner, event.id, event.guild_id, owed, due)
