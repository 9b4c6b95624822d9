"""Keeping the engine's advice out of rated and tournament matches."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.core.work import Core, UnitOfWork, query
from bot.engine.events import Event, Kind
from bot.engine.game import State
from bot.engine.position import Position
from bot.engine.record import GameRecord, games_of
from bot.errors import RefusedError
from bot.members.store import players
from bot.play import challenges
from bot.play.model.stored import StoredMatch
from bot.play.model.terms import FIRST_MATCHES
from bot.play.store import matches
from bot.study import hooks
from bot.study.refusals import StudyRefusal
from bot.time_limits import in_thread

_BOOK_MOVES = 4
"""Until a game has had this many turns, its position is in every book."""
_NEAR = 5
"""In checkers that stand elsewhere. It covers a double that hits."""
_NEAR_IN_A_MATCH = 3
"""Among a whole match's hundreds of positions, a wider net would catch one by chance."""


@dataclass(frozen=True, slots=True)
class Secrets:
    """The positions of open questions, such as the daily puzzle."""

    states: list[State]

    def __contains__(self, state: State) -> bool:
        """Compare the checkers alone, as another score or cube mostly has the same answer."""
        return any(
            (one.position, sorted(one.dice or ())) == (state.position, sorted(state.dice or ()))
            for one in self.states
        )


@dataclass(frozen=True, slots=True)
class _Asking:
    user_id: int
    positions: Collection[Position]
    near: int = _NEAR
    looks_back: bool = True
    """Whether a game's earlier positions are open while it is the opponent's turn."""
    publicly: bool = False
    """Whether the players of all the server's matches will read the answer."""


async def secrets(core: Core, guild_id: int | None, user_id: int | None) -> Secrets:
    found = [await find(core, guild_id, user_id) for find in hooks.SECRETS.of(core)]
    return Secrets([state for states in found for state in states])


async def require_open_to_advice(
    core: Core, guild_id: int | None, user_id: int, state: State
) -> None:
    """Refuse a position that is in a serious match, or is an open question."""
    await require_not_live(core, guild_id, user_id, {state.position})
    if state in await secrets(core, guild_id, user_id):
        raise RefusedError(StudyRefusal.DAILY_OPEN)


async def require_open_to_play(
    core: Core, guild_id: int | None, user_id: int, state: State
) -> None:
    """Refuse a start from which the computer's turns or a hint would give an answer away."""
    await _require_none_helped(core, guild_id, _Asking(user_id, {state.position}, looks_back=False))
    checkers = state.position, state.position.turned()
    if any(one.position in checkers for one in (await secrets(core, guild_id, user_id)).states):
        raise RefusedError(StudyRefusal.DAILY_OPEN)


async def require_open_to_all(
    core: Core, guild_id: int | None, user_id: int | None, state: State
) -> None:
    """Refuse to discuss in a channel what any player there, or the asker, may not be told."""
    asking = _Asking(user_id or 0, {state.position}, looks_back=False, publicly=True)
    await _require_none_helped(core, guild_id, asking)
    if state in await secrets(core, guild_id, user_id):
        raise RefusedError(StudyRefusal.DAILY_OPEN)
    # Even what is in every book is not to be talked over with the channel.
    own = [
        stored.match.state
        for stored in await _serious_matches(core, None, asking.user_id)
        if stored.match.state.decider == stored.seat_of(asking.user_id)
    ]
    if state in Secrets(own):
        raise RefusedError(StudyRefusal.LIVE_POSITION)


async def require_not_live(
    core: Core,
    guild_id: int | None,
    user_id: int,
    positions: Collection[Position],
    near: int = _NEAR,
) -> None:
    """Refuse positions that stand in the server's matches, or are near one of the asker's own."""
    await _require_none_helped(core, guild_id, _Asking(user_id, positions, near))


async def _require_none_helped(core: Core, guild_id: int | None, asking: _Asking) -> None:
    if not (live := await _serious_matches(core, guild_id, asking.user_id)):
        return
    for stored, alike in await in_thread(_resemblances, live, asking):
        events = await _events_of(core, stored)
        if await in_thread(_would_help, stored, events, asking, alike):
            raise RefusedError(StudyRefusal.LIVE_POSITION)


async def require_none_live(
    core: Core, guild_id: int | None, user_id: int, games: Sequence[GameRecord]
) -> None:
    shown = await in_thread(lambda: set().union(*map(_positions_of, games)))
    await require_not_live(core, guild_id, user_id, shown, _NEAR_IN_A_MATCH)


@query
async def _serious_matches(
    work: UnitOfWork, guild_id: int | None, user_id: int
) -> list[StoredMatch]:
    player = await players.find(work.tx, user_id)
    live = await matches.live_of(work.tx, player.id) if player else []
    live += await matches.live_in_server(work.tx, guild_id) if guild_id else []
    return list({one.id: one for one in live if one.terms.serious and one.playing}.values())


@query
async def _events_of(work: UnitOfWork, stored: StoredMatch) -> list[Event]:
    return await matches.events_of(work.tx, stored)


def _positions_of(game: GameRecord) -> set[Position]:
    return {state.position for state, _ in game.moments()} | {game.end.position}


def _own_line(stored: StoredMatch, user_id: int) -> list[Position]:
    """List the positions on the asker's line. A refusal must not tell of another's."""
    if not stored.line or stored.line.seat != stored.seat_of(user_id):
        return []
    steps = stored.line.steps(stored.match)
    return [after.state.position for _, event, after in steps if event.kind is Kind.MOVE]


def _resemblances(
    live: Sequence[StoredMatch], asking: _Asking
) -> list[tuple[StoredMatch, set[Position]]]:
    """Pair each match with those of the positions that resemble it, from either side."""
    found, user_id, positions = [], asking.user_id, asking.positions
    for stored in live:
        shown = {stored.match.state.position, *_own_line(stored, user_id)}
        shown |= {one.turned() for one in shown}
        if stored.seat_of(user_id) is None and not asking.publicly:
            alike = {one for one in shown if one in positions}
        else:
            alike = {one for one in positions if min(map(one.differs_by, shown)) <= asking.near}
        if alike:
            found.append((stored, alike))
    return found


def _would_help(
    stored: StoredMatch, events: Sequence[Event], asking: _Asking, alike: set[Position]
) -> bool:
    state, line = stored.match.state, _own_line(stored, asking.user_id)
    game = games_of(state.rules, events)[-1]
    if sum(event.kind is Kind.MOVE for event in game.events) + len(line) < _BOOK_MOVES:
        return False
    if line or not asking.looks_back or stored.seat_of(asking.user_id) == state.decider:
        return True
    # While they wait, a player may look back at the plays that they have made.
    past = _positions_of(game) - {state.position}
    return bool(alike - past - {one.turned() for one in past})


async def secrets_if_new(core: Core, guild_id: int | None, user_id: int) -> Secrets | None:
    """Give the `secrets` that a beginner's report must keep. None for a player who is not new."""
    # The match that is reported on is among those that they have played.
    new = await challenges.is_newcomer(core, user_id, FIRST_MATCHES + 1)
    return await secrets(core, guild_id, user_id) if new else None
