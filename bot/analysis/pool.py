"""The workers, and who gets one next.

No task stands by to hand out work. Whoever finishes with a worker passes it to the most urgent
caller that is waiting.
"""

import asyncio
import heapq
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from enum import IntEnum
from itertools import count
from typing import Any, TypeVar

from bot.analysis.refusals import AnalysisError, AnalysisRefusal
from bot.analysis.worker import NICENESS, Worker

T = TypeVar("T")


class Urgency(IntEnum):
    TURN = 0
    HINT = 1
    ANALYSIS = 2
    BACKLOG = 3


class Pool:
    def __init__(self, size: int, patience: float, niceness: int = NICENESS) -> None:
        self.workers = [Worker(patience, niceness) for _ in range(size)]
        # The last one freed is used first, so a quiet bot never starts a second process.
        self._free = list(self.workers)
        self._waiting: list[tuple[Urgency, int, asyncio.Future[Worker]]] = []
        self._arrivals = count()
        self._threads = ThreadPoolExecutor(max(size, 1), thread_name_prefix="engine")
        self._closed = False

    @property
    def idle(self) -> bool:
        """Whether a call would not have to wait."""
        return bool(self._free)

    async def run(self, urgency: Urgency, task: Callable[..., T], *arguments: Any) -> T:
        """Run `task(sage, *arguments)` in a worker. Equally urgent calls take turns."""
        answer: T = await self._with_worker(urgency, Worker.call, task, arguments)
        return answer

    async def until_idle(self) -> None:
        """Return once a worker is free and nobody else wants it."""
        self._release(await self._acquire(Urgency.BACKLOG))

    async def rest(self) -> None:
        """End a worker's process, for its memory. It starts again when it is needed."""
        await self._with_worker(Urgency.BACKLOG, Worker.bury)

    async def close(self) -> None:
        self._closed = True
        while self._waiting:
            *_, waiter = self._waiting.pop()
            if not waiter.done():
                waiter.set_exception(AnalysisError(AnalysisRefusal.CLOSED))
        await asyncio.shield(asyncio.get_running_loop().run_in_executor(None, self._stop))

    def _stop(self) -> None:
        for worker in self.workers:
            worker.close()
        self._threads.shutdown()
        for worker in self.workers:
            worker.bury()

    async def _with_worker(self, urgency: Urgency, use: Callable[..., T], *arguments: Any) -> T:
        worker = await self._acquire(urgency)
        if self._closed:
            raise AnalysisError(AnalysisRefusal.CLOSED)
        work: asyncio.Future[T] = asyncio.get_running_loop().run_in_executor(
            self._threads, use, worker, *arguments
        )

        def finished(work: asyncio.Future[T]) -> None:
            if not work.cancelled():
                work.exception()  # Or asyncio would log a failure that nobody stayed to hear.
            self._release(worker)

        # A caller that is cancelled leaves at once, but the worker is busy until it has answered.
        work.add_done_callback(finished)
        return await asyncio.shield(work)

    async def _acquire(self, urgency: Urgency) -> Worker:
        if self._closed:
            raise AnalysisError(AnalysisRefusal.CLOSED)
        if self._free:
            return self._free.pop()
        waiter: asyncio.Future[Worker] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (urgency, next(self._arrivals), waiter))
        try:
            return await waiter
        except asyncio.CancelledError:
            if waiter.done() and not waiter.cancelled() and not waiter.exception():
                self._release(waiter.result())  # It was handed over just as we were cancelled.
            raise

    def _release(self, worker: Worker) -> None:
        while self._waiting:
            *_, waiter = heapq.heappop(self._waiting)
            if not waiter.done():
                waiter.set_result(worker)
                return
        self._free.append(worker)
