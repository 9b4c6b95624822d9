"""Looking up the matches that have been played."""

from dataclasses import dataclass
from math import sqrt

from bot.core.people import Asker
from bot.core.places import Place
from bot.core.work import Core, UnitOfWork, query
from bot.engine.dice import Dice, dice_to_play, seeded_roll
from bot.engine.events import Event, Kind
from bot.engine.record import GameRecord, games_of
from bot.errors import RefusedError
from bot.members import access
from bot.members.store import players
from bot.play.lookup import view_of
from bot.play.model.stored import StoredMatch
from bot.play.model.views import MatchView
from bot.play.refusals import MatchRefusal
from bot.play.store import matches
from bot.play.watching import events_of
from bot.time_limits import in_thread

_RECENT = 25
_ALL_PIPS = [sum(dice_to_play((first, second))) for first in range(1, 7) for second in range(1, 7)]
MEAN_PIPS = sum(_ALL_PIPS) / 36
_PIPS_SPREAD = sqrt(sum((pips - MEAN_PIPS) ** 2 for pips in _ALL_PIPS) / 36)


@dataclass(frozen=True, slots=True)
class Archived:
    view: MatchView
    events: list[Event]
    games: list[GameRecord]

    @property
    def finished_games(self) -> list[GameRecord]:
        """List the games that are over. One that was cut short by the match's end counts."""
        return self.games[:-1] if self.view.playing else self.games


async def of_server(
    work: UnitOfWork, place: Place, user_id: int, match_id: int, *, lock: bool = False
) -> StoredMatch:
    """Find a match of this server, or in direct messages one of the player's own."""
    stored = await matches.by_id(work.tx, match_id, lock=lock)
    if (
        stored is None
        or stored.guild_id != place.guild_id
        or (place.guild_id is None and stored.seat_of(user_id) is None)
    ):
        raise RefusedError(MatchRefusal.UNKNOWN, match=match_id)
    return stored


async def _recent(work: UnitOfWork, asker: Asker) -> list[StoredMatch]:
    user_id, place = asker.user_id, asker.place
    player = await players.find(work.tx, user_id)
    own = await matches.latest_of(work.tx, player.id, place.guild_id, _RECENT) if player else []
    here = await matches.live_in(work.tx, place.channel_id)
    others = (
        await matches.latest_finished(work.tx, place.guild_id, _RECENT) if place.guild_id else []
    )
    others = [stored for stored in others if access.may_list(asker, stored.place)]
    found = {stored.id: stored for stored in [*filter(None, [here]), *own, *others]}
    return sorted(found.values(), key=lambda stored: stored.channel_id != place.channel_id)


@query
async def recent(work: UnitOfWork, asker: Asker) -> list[MatchView]:
    """The matches that the asker most likely means: this channel's, their own, the server's."""
    return [view_of(work, stored) for stored in await _recent(work, asker)]


@query
async def _find(work: UnitOfWork, asker: Asker, match_id: int | None, whole: bool) -> MatchView:
    if match_id is not None:
        stored = await of_server(work, asker.place, asker.user_id, match_id)
    else:
        likely = await _recent(work, asker)
        fitting = [
            s for s in likely if s.match.game and (s.match.over or (s.match.game > 1 and not whole))
        ]
        if not fitting:
            raise RefusedError(
                MatchRefusal.NO_FINISHED_MATCH if whole else MatchRefusal.NO_FINISHED_GAME
            )
        stored = fitting[0]
    return view_of(work, stored)


async def fetch(core: Core, asker: Asker, match_id: int | None, *, whole: bool = False) -> Archived:
    """Fetch that match or the likeliest. It has a finished game, and is over if `whole`."""
    view = await _find(core, asker, match_id, whole)
    if not await access.may_follow(asker, view):
        raise RefusedError(MatchRefusal.UNKNOWN, match=view.id)
    if whole and not view.match.over:
        raise RefusedError(MatchRefusal.STILL_IN_PLAY)
    archived = await _replayed(view, await events_of(core, view))
    if not archived.finished_games:
        raise RefusedError(MatchRefusal.HAS_NO_FINISHED_GAME)
    return archived


@query
async def keys_of(work: UnitOfWork, user_id: int) -> list[int]:
    """The user's own matches, wherever they were played, the newest first."""
    player = await players.find(work.tx, user_id)
    return (await matches.ids_of(work.tx, player.id))[::-1] if player else []


@query
async def _read_own(
    work: UnitOfWork, user_id: int, match_id: int
) -> tuple[MatchView, list[Event]] | None:
    stored = await matches.by_id(work.tx, match_id, lock=False)
    if stored is None or stored.seat_of(user_id) is None:
        return None
    return view_of(work, stored), await matches.events_of(work.tx, stored)


async def fetch_own(core: Core, user_id: int, match_id: int) -> Archived | None:
    """Fetch a player's own match. None if the match has no finished game, or has been erased."""
    if not (found := await _read_own(core, user_id, match_id)):
        return None
    archived = await _replayed(*found)
    return archived if archived.finished_games else None


async def _replayed(view: MatchView, events: list[Event]) -> Archived:
    return Archived(view, events, await in_thread(games_of, view.match.state.rules, events))


@dataclass(frozen=True, slots=True)
class Rolls:
    """One side's rolls. The opening rolls are left out, as they are shared and never doubles."""

    dice: list[Dice]

    @property
    def doubles(self) -> int:
        return sum(first == second for first, second in self.dice)

    @property
    def mean_pips(self) -> float:
        return sum(sum(dice_to_play(dice)) for dice in self.dice) / len(self.dice)

    @property
    def deviation(self) -> float:
        """How far the pips are from chance, in standard errors."""
        return (self.mean_pips - MEAN_PIPS) / _PIPS_SPREAD * sqrt(len(self.dice))


@dataclass(frozen=True, slots=True)
class Verification:
    rolls: int
    wrong: list[int]
    """The numbers of the rolls that their seed does not give."""
    sides: tuple[Rolls, Rolls]
    burnt: list[int]


def verify(archived: Archived) -> Verification:
    given = {
        number: seeded_roll(stretch.seed, stretch.message_id, number)
        for stretch in archived.view.revealed_seeds
        for number in range(stretch.rolls[0], stretch.rolls[1] + 1)
    }
    rolled = [(event, event.dice) for event in archived.events if event.dice]
    wrong = [number for number, (_, dice) in enumerate(rolled, 1) if dice != given.get(number)]
    first, second = (
        Rolls([dice for event, dice in rolled if event.kind is Kind.ROLL and event.seat == seat])
        for seat in (0, 1)
    )
    burnt = [number for number, (event, _) in enumerate(rolled, 1) if event.kind is Kind.BURN]
    return Verification(len(rolled), wrong, (first, second), burnt)
