"""Running rollouts, one at a time.

A batch of trials cannot be interrupted and takes up to seconds. So a rollout never has a worker
that a turn or a hint may want: it gets a process of its own, at the lowest priority.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from time import process_time

from bot.analysis import hints, rollout
from bot.analysis.advice import CubeEquities
from bot.analysis.pool import Pool, Urgency
from bot.analysis.quota import Quota
from bot.analysis.refusals import AnalysisError, AnalysisRefusal
from bot.analysis.rollout import FEWEST_ROUNDS, Batch, Rollout
from bot.analysis.rollout_refusals import RolloutRefusal, why_no_rollout
from bot.analysis.sage import Sage
from bot.analysis.worker import OutOfTimeError, Worker, limit_cpu
from bot.engine.game import State
from bot.engine.plays import Play

SECONDS = 14.0
"""Of CPU. No round is begun that would end later, if it took as long as the longest so far."""
MOST_SECONDS = 14.8
"""Then the process is ended. In a contrived position one batch alone can take as long."""
MOST_ROUNDS = 36
_MOST_PLAYS = 4
_ENOUGH_ROUNDS = 4
"""A third or fourth play is left out if it would leave time for fewer."""
_WITHIN = 0.02
"""Of the best play at 3 plies. The runner-up is rolled out however far behind it is."""
_NICENESS = 19
_SLOWER = 6
"""So many times a worker's patience, as this process yields its core to every other."""


class Deeper:
    def __init__(self, patience: float) -> None:
        self._patience = _SLOWER * patience
        self._quota = Quota(RolloutRefusal.OWN, RolloutRefusal.OTHERS, each=1, overall=4)
        self._turn = asyncio.Lock()
        self._running: dict[int, asyncio.Task[None]] = {}
        self._pool: Pool | None = None
        self._closed = False

    @property
    def workers(self) -> list[Worker]:
        return self._pool.workers if self._pool else []

    def check(self, state: State, user: int) -> None:
        if refusal := why_no_rollout(state):
            raise AnalysisError(refusal)
        self._quota.require_room(user)

    async def roll_out(self, state: State, user: int, tell: Callable[[Rollout], None]) -> Rollout:
        found = Rollout(state)

        def keep(latest: Rollout) -> None:
            nonlocal found
            found = latest
            tell(found)

        async def run() -> None:
            keep(found)
            async with self._own_process() as pool:
                with suppress(OutOfTimeError):
                    await play_rounds(pool, state, keep)

        with self._quota.place(user):
            self._running[user] = task = asyncio.create_task(run())
            try:
                await asyncio.wait([task])
            finally:
                del self._running[user]
                task.cancel()
        if task.cancelled():
            return replace(found, stopped=True)
        task.result()
        return replace(found, share=1.0)

    def stop(self, user: int) -> bool:
        task = self._running.get(user)
        return bool(task and (task.cancelling() or task.cancel()))

    async def close(self) -> None:
        self._closed = True
        if self._pool:
            await self._pool.close()

    @asynccontextmanager
    async def _own_process(self) -> AsyncIterator[Pool]:
        async with self._turn:
            if self._closed:
                raise AnalysisError(AnalysisRefusal.CLOSED)
            self._pool = Pool(1, self._patience, _NICENESS)
            try:
                yield self._pool
            finally:
                await self._pool.close()


async def play_rounds(pool: Pool, state: State, tell: Callable[[Rollout], None]) -> None:
    """Play rounds until the time is used up, and tell of each batch."""
    plays, spent = await pool.run(Urgency.ANALYSIS, _leading_plays, state, MOST_SECONDS)
    starts = [rollout.after(state, play) for play in plays] or [replace(state, doubled=False)]
    found, longest = Rollout(state), 0.0
    rounds: list[list[Batch]] = []
    while len(rounds) < MOST_ROUNDS and spent + longest < SECONDS:
        batches: list[Batch] = []
        began = spent
        while len(batches) < len(starts):
            start = starts[len(batches)]
            batch, seconds = await pool.run(Urgency.ANALYSIS, _batch, start, len(rounds))
            batches.append(batch)
            spent += seconds
            if not rounds and len(batches) > 1:
                with_one_more = (spent - began) * (len(batches) + 1) / len(batches)
                if began + _ENOUGH_ROUNDS * with_one_more > SECONDS:
                    del starts[len(batches) :], plays[len(batches) :]
            if len(batches) == len(starts):
                rounds.append(batches)
                found = _summed_up(state, plays, rounds)
            tell(replace(found, share=min(max(spent / SECONDS, len(rounds) / MOST_ROUNDS), 0.99)))
        longest = max(longest, spent - began)


def _summed_up(state: State, plays: list[Play], rounds: list[list[Batch]]) -> Rollout:
    if len(rounds) < FEWEST_ROUNDS:
        return Rollout(state)
    if plays:
        return rollout.of_plays(state, plays, rounds)
    return rollout.of_cube(state, [batch for (batch,) in rounds])


def _leading_plays(sage: Sage, state: State, most_seconds: float) -> tuple[list[Play], float]:
    """Pick from a hint's plays. Give also the CPU seconds since the process began."""
    limit_cpu(most_seconds)
    rated = hints.on_plays(sage, state, None).plays[:_MOST_PLAYS] if state.dice else ()
    plays = [one.play for place, one in enumerate(rated) if place < 2 or one.loss <= _WITHIN]
    return plays, process_time()


def _batch(sage: Sage, start: State, seed: int) -> tuple[Batch, float]:
    """Roll out one batch. Give also the CPU seconds that it took."""
    began = process_time()
    if start.result:
        # The play has ended the game, which the engine values exactly.
        equity, chances = sage.before_roll(start, 1)
        return (CubeEquities(equity, equity), chances), 0.0
    return sage.roll_out(start, seed), process_time() - began
