"""Count the visits that playing ahead saves on the recorded matches, and time the guess.

Run as `python -m scripts.bench_ahead`. Exits with 1 if a target is missed.
"""

import asyncio
import itertools
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from bot.analysis.analyst import Analyst
from bot.analysis.levels import Depth, Level
from bot.app import create_bot
from bot.core.database.schema import migrate
from bot.core.people import Person
from bot.core.places import Place
from bot.core.work import Core
from bot.engine.dice import Dice
from bot.engine.events import Event, Kind, Seat
from bot.engine.game import State
from bot.engine.match import Match
from bot.engine.record import games_of
from bot.engine.rules import Rules
from bot.members import preferences
from bot.play import ahead, challenges
from bot.play.model.actions import (
    AnswerOffer,
    Begin,
    Decision,
    Move,
    OfferToResign,
    Participant,
    PlayerAction,
    Referee,
)
from bot.play.submitting import submit
from bot.settings import Settings
from scripts.targets import Targets, percentile, ratio
from tests.data import recorded_events, recorded_matches, recorded_moments
from tests.harness import stored_match

TURNS_AHEAD = 3
_LINE_SPANS = 4 * (TURNS_AHEAD + 1)
_GUESSES = 500


def _action(event: Event) -> Decision | Move:
    return Move(event.steps) if event.kind is Kind.MOVE else Decision(event.kind)


class Replay:
    """One recorded match through the services. Its players decide as they once did.

    Some resigned before a forced step, so forced steps are submitted too, but are no visit.
    """

    def __init__(self, core: Core, recorded: Any) -> None:
        self._core, self._recorded = core, recorded
        moments = [(match, event) for match, event, _ in recorded_moments(recorded)]
        # An offer and its acceptance share a moment, which is to give the offer.
        self._moments = {(m.version, m.state): (m, event) for m, event in reversed(moments)}
        self._offers = [m.version for m, event in moments if event.kind is Kind.OFFER]
        self._dice = [event.dice for _, event in moments if event.dice]
        self._drawn = self._id = 0
        self._visitors: list[Seat] = []
        self.today = _runs(
            1 - event.seat if event.kind is Kind.RESIGN else event.seat
            for match, event in moments
            if event.kind in (Kind.OFFER, Kind.RESIGN)
            or not (event.kind is Kind.OPEN or match.choiceless())
        )

    def _draw(self) -> Dice:
        self._drawn += 1
        return self._dice[(self._drawn - 1) % len(self._dice)]

    async def visits(self, channel_id: int) -> int:
        core, place = self._core, Place(1, channel_id)
        core.dice = self._draw
        wish = challenges.Wish(self._recorded["length"], rated=False)
        made = await challenges.make(core, place, Person(1, "Ann"), 2, wish)
        self._id = (await challenges.accept(core, place, made.id, Person(2, "Bob"))).view.id
        match = (await submit(core, Referee(), self._id, None, Begin(1))).view.match
        while not match.over:
            recorded, event = self._moments[match.version, match.state]
            if event.kind is Kind.OFFER and event.win:
                await self._really(event.seat, OfferToResign(event.win))
                match = await self._really(1 - event.seat, AnswerOffer(event.seat, accept=True))
                continue
            forced = match.choiceless() is not None
            if not forced and self._visitors[-1:] == [1 - event.seat]:
                await self._play_ahead(1 - event.seat, match)
            line = (await stored_match(core, self._id)).line
            if line and not line.foresaw(match.state, event):
                self._drawn = recorded.rolls  # The rolls that are burnt are given again.
            match = await self._really(event.seat, _action(event), visit=not forced)
        length = self._recorded["length"]
        assert match.state.shown_score == tuple(min(one, length) for one in self._recorded["score"])
        return _runs(self._visitors)

    async def _really(self, seat: Seat, action: PlayerAction, *, visit: bool = True) -> Match:
        self._visitors += [seat] * visit
        return (await submit(self._core, Participant(seat + 1), self._id, None, action)).view.match

    async def _play_ahead(self, seat: Seat, match: Match) -> None:
        """Not just before a resignation, which a line could rule out or play past."""
        if match.state.doubled or any(
            0 <= at - match.version <= _LINE_SPANS for at in self._offers
        ):
            return
        board = await ahead.go_on(self._core, seat + 1, self._id)
        while board.can_act and board.turns < TURNS_AHEAD:
            assert not board.awaits_guess
            there = board.view.match
            if known := self._moments.get((there.version, there.state)):
                action = _action(known[1])
            else:  # A wrong guess: whatever is played here is in vain.
                action = Move(there.state.plays[0].steps) if there.state.dice else Decision.ROLL
            board = await ahead.act(self._core, seat + 1, self._id, board.mark, action)


def _runs(seats: Any) -> int:
    return sum(1 for _ in itertools.groupby(seats))


async def _waits(ask: Callable[[State], Awaitable[object]], states: Sequence[State]) -> list[float]:
    waits = []
    for state in states:
        await asyncio.sleep(0.02)
        began = time.perf_counter()
        await ask(state)
        waits.append(1000 * (time.perf_counter() - began))
    return waits


async def _analyse(analyst: Analyst) -> None:
    for recorded in itertools.cycle(recorded_matches()):
        games = games_of(Rules(recorded["length"]), recorded_events(recorded))
        await analyst.analyse(games, Depth.DEEP, user=1)


async def main() -> Targets:
    targets = Targets()
    share = targets.add("Visits, as a share of today's", most=0.35)
    guess = targets.add("The guess, 99% within ms", most=250)
    core = create_bot(Settings(_env_file=None, database_url="sqlite:///:memory:")).core
    await migrate(core.database)
    await core.analyst.start()
    for user_id in (1, 2):
        await preferences.change(core, user_id, auto=False)

    moments = [moment for one in recorded_matches() for moment in recorded_moments(one)]
    rolled = [match.state for match, event, _ in moments if event.kind is Kind.MOVE and event.steps]
    states = rolled[:: len(rolled) // _GUESSES]
    guess.check(percentile(await _waits(core.analyst.guess, states), 99), "idle")
    analysing = asyncio.create_task(_analyse(core.analyst))
    own = percentile(await _waits(core.analyst.guess, states), 99)
    guess.check(own, "during a deep analysis")
    queued = await _waits(lambda state: core.analyst.decide(state, Level.BEGINNER), states[:200])
    print(f"That is {ratio(own, percentile(queued, 99)):.2f} of a play that waits for its worker.")
    assert not analysing.done()
    analysing.cancel()

    today = visits = points = 0
    for channel_id, recorded in enumerate(recorded_matches(), 1):
        replay = Replay(core, recorded)
        today, visits = today + replay.today, visits + await replay.visits(channel_id)
        points += recorded["length"]
    print(f"{visits:,} visits in place of {today:,}, in matches to {points} points in all.")
    share.check(ratio(visits, today))
    await core.analyst.close()
    await core.database.close()
    return targets


if __name__ == "__main__":
    asyncio.run(main()).exit()
