"""The crowd's players again, on their pages, racing what they do in Discord."""

import asyncio
import re
import secrets
from contextlib import asynccontextmanager, suppress
from hashlib import sha256

import aiohttp
import sqlalchemy as sa

from bot.core.database.connection import Database
from tests.web.club import Board
from tests.web.processes import first_play
from tests.wire.players import subject, to_act


class PageCrowd:
    def __init__(self, crowd, site, database_url):
        self.crowd, self.site, self.database = crowd, site, Database(database_url)
        self.tokens, self.beaten = {}, 0
        self.confirmed = []
        """The match and version of each action that a page was told had counted."""

    @asynccontextmanager
    async def playing(self, channels):
        async with aiohttp.ClientSession() as session, asyncio.TaskGroup() as group:
            tables = [group.create_task(self._table(session, one)) for one in channels]
            yield
            for table in tables:
                table.cancel()
        await self.database.close()

    async def _table(self, session, channel_id):
        while True:
            await asyncio.sleep(self.crowd.chance.uniform(0.1, 0.4))
            if subject(board := self.crowd.discord.board(channel_id)):
                # The process may be down, or die in mid-sentence.
                with suppress(aiohttp.ClientError, OSError, TypeError):
                    await self._act(session, board)

    async def _token(self, user_id):
        if user_id not in self.tokens:
            token = secrets.token_hex(32)
            sign_in = sa.text(
                "INSERT INTO sign_ins SELECT :hash, 'browser', id, 1e10, NULL FROM players "
                "WHERE user_id = :user"
            )
            values = {"hash": sha256(token.encode()).hexdigest(), "user": user_id}
            await self.database.write(lambda tx: tx.run(sign_in, values))
            self.tokens[user_id] = token
        return self.tokens[user_id]

    async def _act(self, session, board):
        path = re.search(r"/match/\d+/\w+", str(board.json["components"]))[0]
        cookie = {"Cookie": f"backgammon={await self._token(to_act(board))}"}
        url = f"{self.site}{path}/socket"
        async with session.ws_connect(url, origin=self.site, headers=cookie) as line:
            page = Board(line)
            await page.hear()
            if not page.state["mine"]:
                return
            moment = subject(board)[0], page.state["version"]
            if graph := page.state["graph"]:
                steps = first_play(graph)
                taps = ".".join(f"{chr(96 + start)}{die}" for start, die in steps)
                self.crowd.decisions[moment].append(f"page:confirm:{taps}")
                answer = await page.send("move", steps=steps)
            else:
                decision = "take" if "Take" in page.labels else "roll"
                self.crowd.decisions[moment].append(f"page:act:{decision}")
                answer = await page.send(decision)
            if answer == {"answer": True}:
                self.confirmed.append(moment)
            else:
                self.beaten += 1
