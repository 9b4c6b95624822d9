"""Looking up the matches that have been played."""

import asyncio
from dataclasses import dataclass

from bot.engine.events import Event
from bot.engine.record import GameRecord, games_of
from bot.services.club import Club, Place, RefusedError, Work, query
from bot.storage import matches, players
from bot.storage.records import Session

_RECENT = 25


@dataclass(frozen=True, slots=True)
class Archived:
    session: Session
    events: list[Event]
    games: list[GameRecord]

    @property
    def finished_games(self) -> list[GameRecord]:
        """Never the game in play. One that was cut short by the match's end counts."""
        return self.games[:-1] if self.session.playing else self.games


async def visible(
    work: Work, place: Place, user_id: int, match_id: int, *, lock: bool = False
) -> Session:
    """A server's matches are open to its members, and those in direct messages to their player."""
    session = await matches.by_id(work.tx, match_id, lock=lock)
    if (
        session is None
        or session.guild_id != place.guild_id
        or (place.guild_id is None and session.seat_of(user_id) is None)
    ):
        raise RefusedError(f"There is no match {match_id} here. Pick one from the list.")
    return session


async def _recent(work: Work, place: Place, user_id: int) -> list[Session]:
    player = await players.find(work.tx, user_id)
    own = await matches.latest_of(work.tx, player.id, place.guild_id, _RECENT) if player else []
    here = await matches.live_in(work.tx, place.channel_id)
    others = (
        await matches.latest_finished(work.tx, place.guild_id, _RECENT) if place.guild_id else []
    )
    found = {session.id: session for session in [*filter(None, [here]), *own, *others]}
    return sorted(found.values(), key=lambda session: session.channel_id != place.channel_id)


@query
async def recent(work: Work, place: Place, user_id: int) -> list[Session]:
    """The matches that the asker most likely means: this channel's, their own, the server's."""
    return await _recent(work, place, user_id)


@query
async def _read(
    work: Work, place: Place, user_id: int, match_id: int | None, whole: bool
) -> tuple[Session, list[Event]]:
    if match_id is not None:
        session = await visible(work, place, user_id, match_id)
    else:
        likely = await _recent(work, place, user_id)
        fitting = [
            s for s in likely if s.match.game and (s.match.over or (s.match.game > 1 and not whole))
        ]
        if not fitting:
            raise RefusedError(f"No {'match' if whole else 'game'} has been finished here yet.")
        session = fitting[0]
    if whole and not session.match.over:
        raise RefusedError("That match is still being played. Ask again when it is over.")
    return session, await matches.events_of(work.tx, session)


async def fetch(
    club: Club, place: Place, user_id: int, match_id: int | None, *, whole: bool = False
) -> Archived:
    """That match, or the likeliest. It has a finished game, and is over if it must be `whole`."""
    session, events = await _read(club, place, user_id, match_id, whole)
    games = await asyncio.to_thread(games_of, session.match.state.rules, events)
    archived = Archived(session, events, games)
    if not archived.finished_games:
        raise RefusedError("That match has no finished game.")
    return archived
