"""A match: its games one after another, offers to resign, and its end."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce

from bot.engine.events import Event, Kind, Seat, Setting, Win
from bot.engine.game import Cube, Result, RuleError, State
from bot.engine.position import Position
from bot.engine.race import settled
from bot.engine.refusals import RuleRefusal
from bot.engine.rules import Rules

LONGEST_MATCH = 25
LONGEST_SESSION = 50
"""In games. Every click stores all their results, and an analysis takes only so many turns."""


def beginning_from(state: State) -> Event:
    """Make the event that begins a match there. Without a length it has no score to keep."""
    score, cube = state.score if state.rules.length else (0, 0), state.cube
    setting = Setting(score, state.crawford, cube.value, cube.owner, state.doubled, state.dice)
    return Event(Kind.SET_UP, state.turn, position=state.position, setting=setting)


@dataclass(frozen=True, slots=True)
class Offer:
    seat: Seat
    win: Win


@dataclass(frozen=True, slots=True)
class Match:
    state: State
    game: int = 0
    """The number of the game that `state` belongs to; 0 before the first opening roll."""
    version: int = 0
    """Counts what changes the board. An offer to resign, its refusal and a burnt roll do not."""
    rolls: int = 0
    moved: frozenset[Seat] = frozenset()
    results: tuple[Result, ...] = ()
    offer: Offer | None = None
    offered: frozenset[Seat] = frozenset()
    """Who has offered to resign during this turn."""
    over: bool = False
    winner: Seat | None = None
    """A session has none: it has its score."""
    may_stop: frozenset[Seat] = frozenset()
    """In a session, who has decided nothing since the last game ended."""

    @classmethod
    def replay(cls, rules: Rules, events: Iterable[Event]) -> Match:
        return reduce(cls.apply, events, cls(State.set_up(rules)))

    @property
    def score(self) -> tuple[int, int]:
        return self.state.score_after

    @property
    def between_games(self) -> bool:
        """Whether an opening roll is due."""
        return not self.over and (self.game == 0 or self.state.result is not None)

    def apply(self, event: Event) -> Match:
        """The match after the event. Raises `RuleError` if the rules forbid it."""
        if self.over:
            raise RuleError(RuleRefusal.MATCH_OVER)
        if event.kind in (Kind.CONCEDE, Kind.ABANDON, Kind.STOP):
            return self._ended(event)
        if event.kind is Kind.BURN:
            # Whoever has seen a game's rolls to come must not call it off.
            return replace(self, rolls=self.rolls + 1, may_stop=self.may_stop - {event.seat})
        if event.position and event.setting and not self.game:
            return self._begun_from(event.seat, event.position, event.setting)
        if self.between_games != (event.kind is Kind.OPEN):
            raise RuleError(
                RuleRefusal.NOT_BEGUN if self.between_games else RuleRefusal.ALREADY_BEGUN
            )
        match event:
            case Event(Kind.OPEN, dice=(first, second)):
                return self._opened(first, second)
            case Event(Kind.OFFER, win=Win() as win):
                if event.seat in self.offered:
                    raise RuleError(RuleRefusal.ALREADY_OFFERED)
                offered = self.offered | {event.seat}
                return replace(self, offer=Offer(event.seat, win), offered=offered)
            case Event(Kind.REFUSE):
                self.offer_to(event.seat)
                return replace(self, offer=None)
            case Event(Kind.RESIGN, automatic=True):
                if settled(self.state) != (1 - event.seat, event.win):
                    raise RuleError(RuleRefusal.NOT_SETTLED)
            case Event(Kind.RESIGN) if self.offer_to(1 - event.seat).win != event.win:
                raise RuleError(RuleRefusal.NOT_WHAT_WAS_OFFERED)
            case Event(Kind.DOUBLE | Kind.TAKE | Kind.DROP) if not self.state.rules.has_cube:
                raise RuleError(RuleRefusal.NO_CUBE)  # Whoever's turn it is: waiting is no help.
            case Event(Kind.DOUBLE):
                self.state.expect(event.seat, event.kind)
                if reason := self.state.why_no_double:
                    raise RuleError(reason)
            case Event(Kind.BEAVER) if reason := self.state.why_no_beaver:
                raise RuleError(reason)
        return self._played(event)

    def offer_to(self, seat: Seat) -> Offer:
        """The offer to resign that this seat may answer."""
        if self.offer is None:
            raise RuleError(RuleRefusal.OFFER_LAPSED)
        if self.offer.seat == seat:
            raise RuleError(RuleRefusal.OWN_OFFER)
        return self.offer

    def choiceless(self) -> Event | None:
        """The one thing that the player on turn can do, if there is only one.

        A roll comes without its dice.
        """
        state = self.state
        if self.over or self.between_games or state.doubled:
            return None
        if not state.dice:
            return None if state.may_double else Event(Kind.ROLL, state.turn, automatic=True)
        plays = state.plays
        if len(plays) > 1:
            return None
        return Event(Kind.MOVE, state.turn, steps=plays[0].steps if plays else (), automatic=True)

    def _ended(self, event: Event) -> Match:
        state, seat = self.state, event.seat
        ended = replace(self, over=True, offer=None, may_stop=frozenset(), version=self.version + 1)
        if event.kind is Kind.ABANDON:
            return ended
        if seat in self.may_stop:
            # The next game begins by itself, so that nobody waits for it. It is called off.
            return replace(
                ended, state=State.set_up(state.rules, self.score), game=len(self.results)
            )
        if event.kind is Kind.STOP:
            raise RuleError(RuleRefusal.NO_STOP)
        if not state.rules.is_session:
            return replace(ended, winner=1 - seat)
        if self.between_games:
            return ended
        # Leaving must be no cheaper than playing on.
        lost = state.apply(Event(Kind.RESIGN, seat, win=state.worst_loss(seat)))
        assert lost.result
        return replace(ended, state=lost, results=(*self.results, lost.result))

    def _begun_from(self, turn: Seat, position: Position, given: Setting) -> Match:
        state = State(
            self.state.rules,
            position,
            turn,
            given.dice,
            Cube(given.cube, given.cube_owner),
            given.doubled,
            given.score,
            given.crawford,
        )
        return replace(self, state=state, game=1, version=self.version + 1)

    def _opened(self, first: int, second: int) -> Match:
        rolled = replace(self, rolls=self.rolls + 1, version=self.version + 1)
        if first == second:
            return rolled
        set_up = self.state.next_game() if self.game else self.state
        return replace(rolled, state=set_up.opened((first, second)), game=self.game + 1)

    def _played(self, event: Event) -> Match:
        state = self.state.apply(event)
        result = state.result
        session = state.rules.is_session
        won = result is not None and not session and max(state.score_after) >= state.rules.length
        full = result is not None and session and len(self.results) + 1 >= LONGEST_SESSION
        may_stop = frozenset((0, 1)) if result and session else self.may_stop - {event.seat}
        return replace(
            self,
            state=state,
            version=self.version + 1,
            rolls=self.rolls + (event.kind is Kind.ROLL),
            moved=self.moved | {event.seat} if event.kind is Kind.MOVE else self.moved,
            results=(*self.results, result) if result else self.results,
            offer=None,
            offered=frozenset() if result or state.turn != self.state.turn else self.offered,
            over=won or full,
            winner=result.winner if result and won else None,
            may_stop=frozenset() if full else may_stop,
        )
