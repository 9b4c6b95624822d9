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
    """Watch the bot, and its trips to the database too. It tells its log."""
    from bot.core.database.connection import Tx  # Not above, as the stand-in has no need of it.

    note, flush = watch(lambda line: print(line, end="", flush=True)), Tx.flush

    async def timed(tx: Tx) -> object:
        began, rows = time.monotonic(), await flush(tx)
        note("database", began)
        return rows

    Tx.flush = timed


def longest(log: str) -> str:
    found = [(what, int(took)) for what, took in re.findall(r"STALL (.+): (\d+) ms", log)]
    worst = dict(sorted(found))
    return ", ".join(f"{what} {took} ms" for what, took in worst.items()) or "none"
