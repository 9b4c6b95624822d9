"""Prints what a move costs in the checkout that `PYTHONPATH` names, as JSON.

It is run in earlier commits too, so it imports only their benchmarks' helpers.
"""

import asyncio
import gc
import json
import sys
import tempfile
from pathlib import Path

import aiohttp

from scripts.load.pages import Hall, sign_in
from scripts.load.rig import record, rig
from tests.harness import simulation, stored_match
from tests.web.club import free_port

_MATCHES, _WARM_UP, _SECONDS, _TURNS = 4000, 10, 15, 40
# So few that an earlier commit keeps up.
_PLAYS, _CLICKS = 50, 50


async def browser(folder: Path) -> float:
    """Measure the milliseconds of CPU for a play, with its roll and Discord's redraws."""
    port = free_port()
    async with (
        rig(await record(folder), _MATCHES, _MATCHES, web_port=port) as one,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
    ):
        users = [user for stored in one.playable for user in stored.users]
        hall = Hall(session, f"http://127.0.0.1:{port}", sign_in(one.bot.folder / "club.db", users))
        await one.restart()
        for stored in one.playable:
            await hall.seat(stored)
        gc.freeze()
        await hall.at_rate(_PLAYS, _WARM_UP)
        before = one.cpu
        await hall.at_rate(_PLAYS, _SECONDS)
        for task in (task for page in hall.pages for task in page.tasks):
            task.cancel()
        return (one.cpu - before) / len(hall.plays) * 1000


async def click(folder: Path) -> float:
    """Measure the milliseconds of CPU for a click, with its picture."""
    async with rig(await record(folder), _MATCHES, _MATCHES) as one:
        await one.restart()
        await one.traffic.flat_out(1500)
        before = one.cpu
        outcomes = await one.traffic.at_rate(_CLICKS, _SECONDS)
        return (one.cpu - before) / len(outcomes) * 1000


async def statements(folder: Path) -> float:
    """Count what SQLite runs for a turn by `/move`, BEGIN and COMMIT included."""
    async with simulation(f"sqlite:///{folder / 'club.db'}", scripted=False) as sim:
        await sim.start(length=1)
        run: list[str] = []
        await sim.core.database._kept[1].set_trace_callback(run.append)  # noqa: SLF001
        counts = []
        while len(counts) < _TURNS and (stored := await stored_match(sim.core, 1)).playing:
            state = stored.match.state
            run.clear()
            await sim.play(sim.players[state.decider], str(state.plays[0]))
            counts.append(len(run))
        return sum(counts) / len(counts)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        measure = {"browser": browser, "click": click, "statements": statements}[sys.argv[1]]
        print(json.dumps(asyncio.run(measure(Path(name)))))
