"""The opponent and the coach, for asyncio. The engine itself runs in worker processes."""

import asyncio
import logging
import random
import signal
from collections.abc import Awaitable, Callable, Sequence
from importlib.util import find_spec

from bot.analysis import hints, opponent
from bot.analysis.advice import Advice
from bot.analysis.deeper import Deeper
from bot.analysis.judge import Moment, Verdict, judge_decision, judge_some, moments_of
from bot.analysis.levels import Depth, Level
from bot.analysis.opponent import certain_loss
from bot.analysis.pool import Pool, Urgency
from bot.analysis.quota import Quota
from bot.analysis.refusals import (
    AnalysisError,
    AnalysisRefusal,
    EngineOff,
    check_games,
    check_state,
)
from bot.analysis.report import Report
from bot.analysis.rollout import Rollout
from bot.analysis.sage import Sage
from bot.analysis.worker import EngineError
from bot.engine.events import Event, Kind, Win
from bot.engine.game import RuleError, State
from bot.engine.match import Offer
from bot.engine.plays import Play, moved
from bot.engine.record import GameRecord
from bot.engine.rules import Rules
from bot.time_limits import in_thread

log = logging.getLogger(__name__)

Progress = Callable[[int, int], None]
"""Told how many events are done, and how many there are."""

# Analysis gives its worker back this often, so that a turn or a hint has little to wait for.
_CHUNK_SECONDS = 0.1
_CHUNK_EVENTS = 16
# A worker takes so many events in a row, since each verdict reuses searches of the one before.
_STRETCH_EVENTS = 32
_ILLEGAL_INSTRUCTION = (-signal.SIGILL, 0xC000001D)  # As Unix and Windows report it.


class Analyst:
    """Every refusal is a `BackgammonError`. `user` is any number that tells askers apart."""

    def __init__(self, workers: int = 1, *, patience: float = 20.0) -> None:
        """A worker that takes more than `patience` seconds over one answer counts as hung."""
        self._pool = Pool(workers, patience)
        self._spare = Pool(1, patience)
        self._spare_guesses = False
        self._deeper = Deeper(patience)
        self._backlog = asyncio.Lock()
        self._hints = Quota(
            AnalysisRefusal.OWN_HINTS, AnalysisRefusal.OTHER_HINTS, each=3, overall=50
        )
        self._analyses = Quota(
            AnalysisRefusal.OWN_ANALYSES, AnalysisRefusal.OTHER_ANALYSES, each=2, overall=20
        )
        self.why_off: EngineOff | None = None
        if workers < 1:
            self.why_off = EngineOff.SWITCHED_OFF
        elif not find_spec("bgsage"):
            self.why_off = EngineOff.NOT_INSTALLED

    @property
    def pids(self) -> list[int]:
        """The worker processes that have been started."""
        workers = (*self._pool.workers, *self._spare.workers, *self._deeper.workers)
        return [pid for worker in workers if (pid := worker.pid)]

    async def start(self) -> None:
        """Try a worker on a real search, and set `why_off` if that fails."""
        if self.why_off:
            return
        try:
            await self._pool.run(Urgency.TURN, Sage.before_roll, State(Rules(1)), 2)
        except Exception as error:
            if isinstance(error, EngineError) and error.exit_code in _ILLEGAL_INSTRUCTION:
                self.why_off = EngineOff.OLD_PROCESSOR
            else:
                self.why_off = EngineOff.CANNOT_START
            log.warning("%s (%s)", self.why_off.value, error)
            await self.close()

    async def close(self) -> None:
        """End the workers. Whatever was waiting for one is refused."""
        await asyncio.gather(self._pool.close(), self._spare.close(), self._deeper.close())

    async def decide(self, state: State, level: Level) -> Event:
        """What the computer does as `state.decider`. A roll comes without its dice."""
        self._check(state)
        if not (state.dice or state.doubled or state.may_double):
            return Event(Kind.ROLL, state.turn)
        seed = random.getrandbits(64)
        return await self._pool.run(Urgency.TURN, opponent.decide, state, Level(level), seed)

    async def guess(self, state: State) -> Play:
        """The quickest play of the roll.

        One deep decision can take a second, so a process is started for this if all are busy.
        """
        self._check(state)
        pool = self._pool if self._pool.idle else self._spare
        self._spare_guesses |= pool is self._spare
        return await pool.run(Urgency.TURN, opponent.guess, state)

    async def accepts(self, state: State, offer: Offer) -> bool:
        """Whether the computer accepts its opponent's offer to resign."""
        self._check(state)
        return await self._pool.run(Urgency.TURN, opponent.accepts, state, offer)

    async def resignation(self, state: State) -> Win | None:
        """What the computer, on roll, should offer to resign: only ever a certain result."""
        return certain_loss(state)

    async def advise(self, state: State, user: int, played: Event | Play | None = None) -> Advice:
        """The best plays if the dice are rolled, or else the cube action, for `state.decider`.

        With `played`, also what that would lose. Not doubling is a `ROLL`.
        """
        self._check(state)
        with self._hints.place(user):
            if state.dice:
                play = None if played is None else _legal_play(state, played)
                return await self._pool.run(Urgency.HINT, hints.on_plays, state, play)
            action = None if played is None else _legal_cube_action(state, played)
            return await self._pool.run(Urgency.HINT, hints.on_cube, state, action)

    def check_deeper(self, state: State, user: int) -> None:
        """Raise the refusal that `deeper` would raise now."""
        self._check(state)
        self._deeper.check(state, user)

    async def deeper(
        self, state: State, user: int, progress: Callable[[Rollout], None] | None = None
    ) -> Rollout:
        """Roll out the leading plays if the dice are rolled, or else the cube action.

        `progress` is given the rollout so far: at once, and after each batch of trials.
        """
        self.check_deeper(state, user)
        return await self._deeper.roll_out(state, user, progress or (lambda _: None))

    def stop_deeper(self, user: int) -> bool:
        """Have the user's `deeper` return what it has. False if none is under way."""
        return self._deeper.stop(user)

    async def analyse(
        self, games: Sequence[GameRecord], depth: Depth, user: int, progress: Progress | None = None
    ) -> Report:
        return Report.of(Depth(depth), await self.verdicts(games, depth, user, progress))

    async def verdicts(
        self, games: Sequence[GameRecord], depth: Depth, user: int, progress: Progress | None = None
    ) -> list[tuple[Moment, Verdict]]:
        """What `analyse` sums up: each event of the games with the verdict on it."""
        self._check()
        check_games(games)

        async def judge(chunk: Sequence[Moment]) -> list[Verdict]:
            return await self._pool.run(
                Urgency.ANALYSIS, judge_some, chunk, Depth(depth), _CHUNK_SECONDS
            )

        with self._analyses.place(user):
            return await _judged(games, judge, len(self._pool.workers), progress)

    async def judge_decision(self, state: State, event: Event) -> Verdict:
        """Give a deep report's verdict on one legal action. It has no quota.

        It takes turns with the analyses that are asked for, and so goes ahead of the backlog.
        """
        self._check(state)
        return await self._pool.run(Urgency.ANALYSIS, judge_decision, state, event, Depth.DEEP)

    async def analyse_when_idle(self, games: Sequence[GameRecord]) -> Report:
        """A deep analysis that nobody is waiting for. These go one at a time, in order.

        It goes on only while a worker is idle, but in the spare process: a search cannot be
        interrupted, and a turn or a hint must find that worker free.
        """
        self._check()
        check_games(games)

        async def judge(chunk: Sequence[Moment]) -> list[Verdict]:
            await self._pool.until_idle()
            while self._analyses:  # Their workers are free for an instant between chunks.
                await self._analyses.until_empty()
                await self._pool.until_idle()
            return await self._spare.run(
                Urgency.BACKLOG, judge_some, chunk, Depth.DEEP, _CHUNK_SECONDS
            )

        async with self._backlog:
            judged = await _judged(games, judge, lanes=1)
            if not self._spare_guesses:
                await self._spare.rest()
        return Report.of(Depth.DEEP, judged)

    def _check(self, state: State | None = None) -> None:
        if self.why_off:
            raise AnalysisError(self.why_off)
        if state:
            check_state(state)


async def _judged(
    games: Sequence[GameRecord],
    judge: Callable[[Sequence[Moment]], Awaitable[list[Verdict]]],
    lanes: int,
    progress: Progress | None = None,
) -> list[tuple[Moment, Verdict]]:
    """Judge the moments in chunks, as many at once as there are lanes."""
    # Replaying a long match would hold up the event loop.
    moments = await in_thread(moments_of, games)
    verdicts: dict[int, Verdict] = {}
    stretches = iter(range(0, len(moments), _STRETCH_EVENTS))
    tell = progress or (lambda *_: None)

    async def lane() -> None:
        for start in stretches:
            at, end = start, min(start + _STRETCH_EVENTS, len(moments))
            while at < end:
                found = await judge(moments[at : min(at + _CHUNK_EVENTS, end)])
                verdicts.update(enumerate(found, at))
                at += len(found)
                tell(len(verdicts), len(moments))

    tell(0, len(moments))
    tasks = [asyncio.create_task(lane()) for _ in range(lanes)]
    try:
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
    return [(moment, verdicts[at]) for at, moment in enumerate(moments)]


def _legal_play(state: State, played: Event | Play) -> Play:
    if isinstance(played, Event):
        state.expect(played.seat, played.kind)
    state.apply(Event(Kind.MOVE, state.turn, steps=played.steps))
    return Play(played.steps, moved(state.position, played.steps).points)


def _legal_cube_action(state: State, played: Event | Play) -> Kind:
    action = Event(Kind.MOVE, state.decider) if isinstance(played, Play) else played
    state.expect(action.seat, action.kind)
    if action.kind is Kind.DOUBLE and state.why_no_double:
        raise RuleError(state.why_no_double)
    return action.kind
