"""Finding a tournament by its name or its key."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from bot.core.people import Asker, tidy
from bot.core.work import Core, UnitOfWork, query
from bot.engine.events import Event
from bot.errors import RefusedError
from bot.language import folded
from bot.members import access
from bot.play import lookup
from bot.play.model.views import MatchView
from bot.play.store import matches
from bot.ratings.model import Title
from bot.tournaments.model import Tournament
from bot.tournaments.refusals import TournamentRefusal
from bot.tournaments.store import tournaments

Played = dict[int | None, tuple[MatchView, list[Event]]]
"""By their keys."""


@dataclass(frozen=True, slots=True)
class Reference:
    """A command gives a tournament's or a league's name, a button its key."""

    guild_id: int
    key: str | int


Listed = Callable[[int], bool]
"""Tells by a channel's ID whether its tournaments or leagues may be suggested."""


async def _names_holding(
    work: UnitOfWork, guild_id: int, part: str, listed: Listed = lambda _: True
) -> dict[int, str]:
    found = await tournaments.candidates(work.tx, guild_id, part)
    named = ((key, occasion.name) for key, (occasion, channel) in found.items() if listed(channel))
    return {key: name for key, name in named if folded(part) in folded(name)}


async def key_of(work: UnitOfWork, guild_id: int, name: str) -> int | None:
    """Find it in any case of letters. Of namesakes the one that is not over, else the newest."""
    wanted = tidy(name)
    known = await _names_holding(work, guild_id, re.sub(r" #[0-9]+$", "", wanted))
    numbered = [(key, _numbered(one, key)) for key, one in known.items()]
    for fold in (str.casefold, folded):  # Two names may differ by an accent alone.
        for key, one in (*known.items(), *numbered):
            if fold(one) == fold(wanted):
                return key
    return None


async def find(work: UnitOfWork, reference: Reference, *, lock: bool = True) -> Tournament:
    given = reference.key
    key = given if isinstance(given, int) else await key_of(work, reference.guild_id, given)
    found = await tournaments.by_id(work.tx, key, lock=lock) if key else None
    if found is None or found.guild_id != reference.guild_id:
        raise RefusedError(TournamentRefusal.UNKNOWN)
    return found


def require_unfinished(tournament: Tournament) -> None:
    if tournament.over:
        raise RefusedError(TournamentRefusal.OVER)


async def find_unfinished(work: UnitOfWork, reference: Reference) -> Tournament:
    tournament = await find(work, reference)
    require_unfinished(tournament)
    return tournament


@query
async def read(work: UnitOfWork, reference: Reference) -> Tournament:
    return await find(work, reference, lock=False)


async def read_for(core: Core, asker: Asker, reference: Reference) -> Tournament:
    """Read it for a member. One that they may not see is as good as none."""
    found = await read(core, reference)
    if not await access.may_follow(asker, found):
        raise RefusedError(TournamentRefusal.UNKNOWN)
    return found


@query
async def names(
    work: UnitOfWork, guild_id: int, typed: str, limit: int, listed: Listed
) -> list[str]:
    """A name finds the latest tournament that has it, so earlier ones are given their number."""
    offered: dict[str, str] = {}
    for key, name in islice(
        (await _names_holding(work, guild_id, tidy(typed), listed)).items(), limit
    ):
        unique = _numbered(name, key) if name.casefold() in offered else name
        offered[unique.casefold()] = unique
    return list(offered.values())


def _numbered(name: str, tournament_id: int) -> str:
    return f"{name} #{tournament_id}"


async def gather(core: Core, reference: Reference) -> tuple[Tournament, Played]:
    """One query for each match, so that it holds up no player."""
    tournament = await read(core, reference)
    if not tournament.draw.pairings:
        raise RefusedError(TournamentRefusal.NOTHING_TO_EXPORT)
    keys = [one.match_id for one in tournament.draw.pairings if one.done and one.match_id]
    return tournament, {key: await _match(core, key) for key in keys}


@query
async def _match(work: UnitOfWork, match_id: int) -> tuple[MatchView, list[Event]]:
    stored = await lookup.by_id(work, match_id, lock=False)
    return lookup.view_of(work, stored), await matches.events_of(work.tx, stored)


@query
async def titles_of(work: UnitOfWork, guild_id: int, user_id: int) -> list[Title]:
    """The newest first."""
    return await tournaments.won_by(work.tx, guild_id, user_id)
