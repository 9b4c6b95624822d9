"""Two real processes on one PostgreSQL database, each with a shard and with pages."""

import asyncio
import re
import time
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp

from tests.web.club import Client, free_port
from tests.wire.api import stand_in
from tests.wire.players import ANN, BOB, start_match, subject
from tests.wire.process import Bot, until


def first_play(graph):
    steps, node = [], graph[-1]
    while node[1]:
        start, die, following = node[1][0]
        steps, node = [*steps, [start, die]], graph[following]
    return steps


class Pair:
    """The match's server is the first process's. Its players' pages are on the second."""

    def __init__(self, discord, channel, boards, watcher):
        self.discord, self.channel, self.boards, self.watcher = discord, channel, boards, watcher

    async def play(self):
        """Seconds until a page on the first process had the next decision, and Discord had."""
        await asyncio.sleep(0.3)  # Or these players would pass the limit on messages.
        version = self.watcher.state["version"]
        for board in self.boards:
            await board.until(lambda state: state["version"] == version)
        (mover,) = (board for board in self.boards if board.state["mine"])
        if not mover.state["graph"]:
            await mover.do("roll")
        if mover.state["graph"]:
            # Both say that they have gone, so that Discord's board is owed at once.
            for board in self.boards:
                await board.look()
                await board.look(looking=False)
            began = time.monotonic()
            await mover.do("move", steps=first_play(mover.state["graph"]))
        else:
            began = None
        version = mover.state["version"]
        await self.watcher.until(lambda state: state["version"] == version)
        if began is None or mover.state["mine"]:
            # The roll gave no choice, or the turn came straight back. Discord's board may wait.
            return await self.play()
        on_page = time.monotonic() - began
        await until(lambda: subject(self.discord.board(self.channel)) == (1, version), within=10)
        return on_page, time.monotonic() - began


@asynccontextmanager
async def two_processes(url, folder):
    ports = free_port(), free_port()
    site = f"http://127.0.0.1:{ports[0]}"
    async with AsyncExitStack() as stack:
        discord = await stack.enter_async_context(stand_in())
        channel = discord.add_channel(discord.add_guild())
        for shard, port in enumerate(ports):
            settings = {"web_port": port, "public_url": site, "shard_count": 2, "shard_ids": shard}
            bot = Bot(discord, folder, program=["tests.wire.launch"], database_url=url, **settings)
            await (await stack.enter_async_context(bot)).start()
        board = await start_match(discord, channel, length=25)
        path = re.search(r"/match/\d+/\w+", str(board.json["components"]))[0]

        async def open_board(port, user=None):
            session = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))
            client = Client(site, await stack.enter_async_context(session))
            client.site = f"http://127.0.0.1:{port}"
            if user:
                answer = await (await discord.slash(user, channel, "web")).answered()
                await client.sign_in(answer.refusal.split()[-1])
            return await client.open(client.site + path)

        boards = [await open_board(ports[1], user) for user in (ANN, BOB)]
        yield Pair(discord, channel, boards, await open_board(ports[0]))
