"""Players who click through their stretch of a recorded match, and then leave it."""

import asyncio
import time
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from bot.engine.events import Seat
from bot.play.posts.board import board_post
from scripts.load.stock import BOARD_ID, Stored
from tests.wire.api import Discord
from tests.wire.process import until
from tests.wire.world import Message

_SEATED = 50


@dataclass(frozen=True, slots=True)
class Outcome:
    acknowledged_after: float | None
    shown_after: float | None
    refusal: str | None


class Traffic:
    def __init__(self, discord: Discord, matches: Iterable[Stored]) -> None:
        self._discord, self._matches = discord, iter(matches)
        self._idle: deque[tuple[Stored, deque[tuple[Seat, str]]]] = deque()
        self._chance = Random(0)
        self._seated = 0
        self.count = 0
        self.left_at: dict[int, float] = {}
        """By channel."""

    async def at_rate(self, rate: float, seconds: float) -> list[Outcome]:
        """Clicks come at random moments, whether or not the bot keeps up."""
        start, clicks = time.monotonic(), []
        for offset in sorted(self._chance.uniform(0, seconds) for _ in range(int(rate * seconds))):
            await asyncio.sleep(start + offset - time.monotonic())
            clicks.append(asyncio.create_task(self._click(start + offset)))
        return await asyncio.gather(*clicks)

    async def flat_out(self, clicks: int, at_once: int = 8) -> list[Outcome]:
        async def one_by_one() -> list[Outcome]:
            return [await self._click(time.monotonic()) for _ in range(clicks // at_once)]

        lanes = await asyncio.gather(*(one_by_one() for _ in range(at_once)))
        return [outcome for lane in lanes for outcome in lane]

    def send_home(self) -> None:
        self._idle.clear()
        self._seated, self.left_at = 0, {}

    def _seat(self) -> None:
        match = next(self._matches)
        copy = replace(match.original, view=replace(match.original.view, id=match.id))
        post = board_post(copy, may_attach=False)
        parts = post.to_send("")
        embeds = [page.to_dict() for page in parts["embeds"]]
        body = {"embeds": embeds, "components": parts["view"].to_components()}
        self._discord.write(Message(match.channel_id, BOARD_ID), body)
        clicks = match.stretch.clicks
        # The first to sit down leave one by one, as later ones do.
        if self._seated < _SEATED:
            clicks = clicks[: 1 + len(clicks) * self._seated // _SEATED]
        self._seated += 1
        self._idle.append((match, deque(clicks)))

    async def _click(self, due: float) -> Outcome:
        discord = self._discord
        if not self._idle or self._seated - len(self.left_at) < _SEATED:
            self._seat()
        match, clicks = table = self._idle.popleft()
        seat, label = clicks[0]
        # A game's last board is followed by the next game's first.
        board = await until(
            lambda: label in (lowest := discord.board(match.channel_id)).buttons and lowest
        )
        asked = await discord.click(match.users[seat], board, label)
        asked.sent_at = due  # Any lateness of ours counts against the bot.
        self.count += 1
        await asked.answered()
        if not asked.refusal:
            clicks.popleft()
        if clicks and asked.shown.is_set():
            self._idle.append(table)
        else:
            self.left_at[match.channel_id] = time.monotonic()
        asyncio.get_running_loop().call_later(30, discord.interactions.pop, asked.token)
        return Outcome(asked.acknowledged_after, asked.shown_after, asked.refusal)
