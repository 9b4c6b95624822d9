"""Noting what holds a process up, so that a slow click can be explained."""

import asyncio
import gc
import re
import time
from collections.abc import Callable

_WORTH_NOTING = 0.05
_TICK = 0.1


def watch(tell: Callable[[str], object]) -> Callable[[str, float], None]:
    """Tells of long garbage collections and late turns of the loop.

    Returns the means to tell of anything else, by its name and the time when it began.
    """
    loop, collecting_since = asyncio.get_running_loop(), 0.0

    def note(what: str, since: float) -> None:
        if (took := time.monotonic() - since) > _WORTH_NOTING:
            tell(f"STALL {what}: {took * 1000:.0f} ms\n")

    def collection(phase: str, _: object) -> None:
        nonlocal collecting_since
        if phase == "start":
            collecting_since = time.monotonic()
        else:
            note("garbage collection", collecting_since)

    def tick(due: float) -> None:
        note("event loop", due)
        loop.call_later(_TICK, tick, time.monotonic() + _TICK)

    gc.callbacks.append(collection)
    tick(time.monotonic())
    return note


def watch_the_bot() -> None:
    """Also its commits, which wait for the disk. It tells its log."""
    import aiosqlite

    note, commit = watch(lambda line: print(line, end="", flush=True)), aiosqlite.Connection.commit

    async def timed(connection: aiosqlite.Connection) -> None:
        began = time.monotonic()
        await commit(connection)
        note("commit", began)

    aiosqlite.Connection.commit = timed


def longest(log: str) -> str:
    found = [(what, int(took)) for what, took in re.findall(r"STALL (.+): (\d+) ms", log)]
    worst = dict(sorted(found))
    return ", ".join(f"{what} {took} ms" for what, took in worst.items()) or "none"
