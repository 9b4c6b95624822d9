"""Players who keep the browser's board open, and send what the page would."""

import asyncio
import json
import secrets
import sqlite3
import time
from collections import deque
from collections.abc import Sequence
from contextlib import closing
from functools import cache
from hashlib import sha256
from math import inf
from pathlib import Path
from random import Random
from typing import Any

import aiohttp

from bot.core.addresses import match_path
from bot.engine.events import Event, Kind
from bot.engine.match import Match
from scripts.load.stock import Stored
from tests.data import recorded_matches, recorded_moments

_PULSE = 20
_PATIENCE = 10


def sign_in(file: Path, users: Sequence[int]) -> dict[int, str]:
    tokens = {user: secrets.token_hex(32) for user in users}
    rows = [(sha256(token.encode()).hexdigest(), user) for user, token in tokens.items()]
    with closing(sqlite3.connect(file)) as db, db:
        db.executemany("INSERT INTO sign_ins VALUES (?, 'browser', ?, 1e10, NULL)", rows)
    return tokens


class Page:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse, first_pulse: float) -> None:
        self.socket, self.version, self._mine = socket, -1, None
        self.games = 0
        """That it has seen end."""
        self._changed = asyncio.Event()
        self.tasks = (
            asyncio.create_task(self._read()),
            asyncio.create_task(self._pulse(first_pulse)),
        )

    async def _look(self) -> None:
        await self.socket.send_json({"do": "look", "looking": True})

    async def _pulse(self, first: float) -> None:
        await asyncio.sleep(first)
        while True:
            await self._look()
            await asyncio.sleep(_PULSE)

    async def _read(self) -> None:
        async for message in self.socket:
            if state := (news := json.loads(message.data)).get("state"):
                self.games += sum(frame["kind"] == "result" for frame in news.get("frames", ()))
                turned, self._mine = state["mine"] != self._mine, state["mine"]
                self.version = state["version"]
                self._changed.set()
                if "frames" not in news or (state["unshown"] if self._mine else turned):
                    await self._look()

    async def passes(self, version: int) -> None:
        while self.version <= version:
            self._changed.clear()
            await self._changed.wait()


@cache
def _decisions(recording: int) -> list[tuple[Match, Event]]:
    moments = [moment[:2] for moment in recorded_moments(recorded_matches()[recording])]
    offers = (index for index, (_, event) in enumerate(moments) if event.kind is Kind.OFFER)
    until = next(offers, len(moments))
    return [(m, e) for m, e in moments[:until] if e.kind is not Kind.OPEN and not m.choiceless()]


class Table:
    def __init__(self, stored: Stored, pages: Sequence[Page]) -> None:
        stretch, self.pages = stored.stretch, pages
        ahead = (
            one for one in _decisions(stretch.recording) if one[0].version >= stretch.match.version
        )
        self.left = deque(ahead)

    @property
    def plays_next(self) -> bool:
        return self.left[0][1].kind is Kind.MOVE

    async def act(self, due: float) -> float:
        """Seconds from when the next decision was due until the opponent's page had it."""
        match, event = self.left.popleft()
        message: dict[str, Any] = {"do": event.kind.value, "version": match.version}
        if event.kind is Kind.MOVE:
            message["steps"] = [step[:2] for step in event.steps]
        try:
            async with asyncio.timeout(_PATIENCE):
                await self.pages[event.seat].socket.send_json(message)
                await self.pages[1 - event.seat].passes(match.version)
        except (TimeoutError, ConnectionError):
            self.left.clear()
            return inf
        return time.monotonic() - due


class Hall:
    def __init__(self, session: aiohttp.ClientSession, site: str, tokens: dict[int, str]) -> None:
        self._session, self._site, self._tokens = session, site, tokens
        self._chance = Random(0)
        self._idle: deque[Table] = deque()
        self.pages: list[Page] = []
        self.plays: list[float] = []
        self.others: list[float] = []
        """Rolls and cube actions."""

    @property
    def games(self) -> int:
        return sum(page.games for page in self.pages) // 2

    async def seat(self, stored: Stored) -> None:
        path = match_path(stored.id, stored.original.view.key)
        for user in stored.users:
            socket = await self._session.ws_connect(
                f"{self._site}{path}/socket",
                origin=self._site,
                headers={"Cookie": f"backgammon={self._tokens[user]}"},
            )
            self.pages.append(page := Page(socket, self._chance.uniform(0, _PULSE)))
            await page.passes(-1)
        if (table := Table(stored, self.pages[-2:])).left:
            self._idle.append(table)

    async def at_rate(self, rate: float, seconds: float) -> None:
        """Plays come at random moments, whether or not the bot keeps up."""
        self.plays, self.others = [], []
        start, turns = time.monotonic(), []
        for offset in sorted(self._chance.uniform(0, seconds) for _ in range(int(rate * seconds))):
            await asyncio.sleep(start + offset - time.monotonic())
            turns.append(asyncio.create_task(self._turn(start + offset)))
        await asyncio.gather(*turns)

    async def _turn(self, due: float) -> None:
        """A play, and then, a second apart, the rolls and cube actions that lead to the next."""
        while self._idle:
            table = self._idle.popleft()
            while table.left and not table.plays_next:
                self.others.append(await table.act(due))
                due = time.monotonic()
            if table.left:
                break
        else:
            self.plays.append(inf)  # Every table waits for the bot, or has given up on it.
            return
        self.plays.append(await table.act(due))
        while table.left and not table.plays_next:
            await asyncio.sleep(1)
            self.others.append(await table.act(time.monotonic()))
        if table.left:
            self._idle.append(table)
