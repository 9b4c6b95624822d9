"""Finding and saving a tournament, and setting its jobs."""

import re
from dataclasses import dataclass
from itertools import islice

from bot.competition.clocks import time_after
from bot.errors import RefusedError
from bot.model.names import tidy
from bot.model.outbox import News, Owner, Topic
from bot.model.tournaments import League, Stage, Tournament
from bot.services import outbox
from bot.services.core import UnitOfWork, query
from bot.services.tournaments import fixtures
from bot.services.tournaments.refusals import TournamentRefusal
from bot.storage import jobs
from bot.storage.tournaments import tournaments

TEND_JOB = "tournament"
LEAGUE_JOB = "league"


@dataclass(frozen=True, slots=True)
class Which:
    """A command gives a tournament's or a league's name, a button its key."""

    guild_id: int
    key: str | int


async def _names_holding(work: UnitOfWork, guild_id: int, part: str) -> dict[int, str]:
    found = await tournaments.candidates(work.tx, guild_id, part)
    named = ((key, occasion.name) for key, occasion in found.items())
    return {key: name for key, name in named if part.casefold() in name.casefold()}


async def key_of(work: UnitOfWork, guild_id: int, name: str) -> int | None:
    """In any case of letters. Of namesakes, the one that is not over, or else the newest."""
    wanted = tidy(name).casefold()
    # A name from before names were tidied may be found only among them all.
    for part in (re.sub(r" #[0-9]+$", "", wanted), ""):
        known = await _names_holding(work, guild_id, part)
        numbered = [(key, _numbered(one, key)) for key, one in known.items()]
        for key, one in (*known.items(), *numbered):
            if one.casefold() == wanted:
                return key
    return None


async def find(work: UnitOfWork, which: Which, *, lock: bool = True) -> Tournament:
    given = which.key
    key = given if isinstance(given, int) else await key_of(work, which.guild_id, given)
    found = await tournaments.by_id(work.tx, key, lock=lock) if key else None
    if found is None or found.guild_id != which.guild_id:
        raise RefusedError(TournamentRefusal.UNKNOWN)
    return found


def require_unfinished(tournament: Tournament) -> None:
    if tournament.over:
        raise RefusedError(TournamentRefusal.OVER)


async def find_unfinished(work: UnitOfWork, which: Which) -> Tournament:
    tournament = await find(work, which)
    require_unfinished(tournament)
    return tournament


@query
async def look(work: UnitOfWork, which: Which) -> Tournament:
    return await find(work, which, lock=False)


@query
async def names(work: UnitOfWork, guild_id: int, typed: str, limit: int) -> list[str]:
    """A name finds the latest tournament that has it, so earlier ones are given their number."""
    offered: dict[str, str] = {}
    for key, name in islice((await _names_holding(work, guild_id, tidy(typed))).items(), limit):
        unique = _numbered(name, key) if name.casefold() in offered else name
        offered[unique.casefold()] = unique
    return list(offered.values())


def _numbered(name: str, tournament_id: int) -> str:
    return f"{name} #{tournament_id}"


def announce(tournament: Tournament, topic: Topic, number: int = 0) -> None:
    tournament.outbox.add(News(topic, number))


def deadline(work: UnitOfWork, tournament: Tournament) -> float:
    """The round's. An outage puts it off; a vacation does not."""
    began = tournament.timetable.round_began_at
    outages = work.core.uptime.pauses(tournament.guild_id, began, work.now)
    return time_after(began, tournament.timetable.round_seconds, outages)


def next_batch_at(tournament: Tournament) -> float:
    """Matches link to the tournament's message, so they wait a little for it."""
    waiting = tournament.outbox.message_id is None
    return tournament.timetable.next_batch_at + outbox.WAIT_FOR_REPLY * waiting


def _next_due(tournament: Tournament) -> float | None:
    if tournament.stage is Stage.OPEN:
        return tournament.timetable.starts_at
    unfinished, batch_at = tournament.draw.unfinished, next_batch_at(tournament)
    if not unfinished:
        return None
    if tournament.stage is Stage.CANCELLED or any(one.match_id is None for one in unfinished):
        return batch_at
    return max(tournament.timetable.deadline, batch_at)


async def save(work: UnitOfWork, tournament: Tournament, *, show: bool = True) -> None:
    """Store it and set its jobs. To `show` it is to bring its message up to date."""
    timetable, subject = tournament.timetable, (tournament.id, tournament.guild_id)
    shown = timetable.deadline
    if tournament.stage is Stage.RUNNING:
        timetable.deadline = deadline(work, tournament)
    if put_off := 0 < shown != timetable.deadline:
        await fixtures.brief(work, tournament)
    await tournaments.save(work.tx, tournament)
    await jobs.schedule(work.tx, TEND_JOB, *subject, _next_due(tournament))
    await save_outbox(work, tournament, outdated=show or put_off)
    if tournament.league_id and (put_off or (show and tournament.over)):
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
