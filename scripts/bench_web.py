"""The pages' server under load, and across two processes. `docs/benchmarks.md` has the method.

Run as `python -m scripts.bench_web`. Exits with 1 if a target is missed.
"""

import asyncio
import gc
import tempfile
from pathlib import Path

import aiohttp
import click

from scripts.load import stalls
from scripts.load.pages import Hall, sign_in
from scripts.load.rig import record, rig
from scripts.load.stock import BOARD_ID
from scripts.targets import Targets, percentile
from tests.postgres import running_server
from tests.web.club import free_port
from tests.web.processes import two_processes
from tests.wire.world import Message

BOARDS, RATE, WARM_UP_SECONDS, CROSSINGS = 2000, 150, 10, 20

targets = Targets()
REACHED = targets.add("99% of plays reach the other screen within, ms", most=150)
PACE = targets.add("plays a second", least=RATE)
REQUESTS = targets.add("requests to Discord for each game", most=2)
MEMORY = targets.add("memory at its peak, MB", most=300)
CROSSED = targets.add("slowest from one process to another, ms", most=1000)


async def load(folder: Path, rate: float, seconds: float) -> None:
    port, matches = free_port(), 10 * BOARDS // 2  # A tenth can be played.
    async with (
        rig(await record(folder), matches, matches, web_port=port) as one,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
    ):
        users = [user for stored in one.playable for user in stored.users]
        hall = Hall(session, f"http://127.0.0.1:{port}", sign_in(one.bot.folder / "club.db", users))
        for stored in one.playable:
            one.discord.write(Message(stored.channel_id, BOARD_ID), {})
        await one.restart()
        for stored in one.playable:
            await hall.seat(stored)
        gc.freeze()  # Our own pauses would count against the bot.
        await hall.at_rate(rate, WARM_UP_SECONDS)
        cpu, waited, requests = one.cpu, one.kept_waiting, len(one.discord.sent("/channels/"))
        games, logged = hall.games, len(one.bot.log)
        gc.disable()
        await hall.at_rate(rate, seconds)
        gc.enable()
        print(
            f"{sum(not page.socket.closed for page in hall.pages)} boards, {len(hall.plays)} plays "
            f"(median {percentile(hall.plays, 50) * 1000:.0f} ms), {len(hall.others)} rolls and "
            f"cube actions, {hall.games - games} games ended; "
            f"{(one.cpu - cpu) / len(hall.plays) * 1000:.1f} ms of CPU a play; "
            f"{one.kept_waiting - waited:.1f} s without a core; its longest stalls: "
            f"{stalls.longest(one.bot.log[logged:])}"
        )
        REQUESTS.check((len(one.discord.sent("/channels/")) - requests) / (hall.games - games))
        PACE.check(len(hall.plays) / seconds)
        REACHED.check(percentile(hall.plays, 99) * 1000)
        MEMORY.check(one.megabytes("VmHWM"))
        for page in hall.pages:
            for task in page.tasks:
                task.cancel()


async def crossing(folder: Path) -> None:
    with running_server() as server, server.database() as url:
        async with two_processes(url, folder) as pair:
            pages, boards = zip(*[await pair.play() for _ in range(CROSSINGS)], strict=True)
    CROSSED.check(max(pages) * 1000, "to a page")
    CROSSED.check(max(boards) * 1000, "to Discord")


@click.command()
@click.option("--seconds", default=30, help="Of play that is measured.")
@click.option("--rate", default=RATE, help="Plays a second. A lower one misses its target.")
def main(seconds: int, rate: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(load(Path(folder), rate, seconds))
        asyncio.run(crossing(Path(folder)))
    targets.exit()


if __name__ == "__main__":
    main()
