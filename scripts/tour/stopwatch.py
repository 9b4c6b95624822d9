"""Doing things as a member would, and noting the CPU time of each."""

import gc
import time
from collections.abc import Awaitable
from types import SimpleNamespace
from typing import Any, NamedTuple

from discord import app_commands

from bot.chat.posts import ID_FORMAT
from tests.harness import text_of
from tests.monkey.world import action_of, buttons_of
from tests.web.club import Client, Club

# These end something that the tour still needs, so it presses them itself.
_FINAL = (
    "act", "own-act", "erase-my-data", "resign-match", "undo-import", "league-close", "league-quit",
    "tournament-cancel", "tournament-quit", "decline", "withdraw", "rematch", "first-game",
    "no-import", "keep-import", "keep-my-data", "play-on", "tournament-leave", "league-leave",
    "import", "quick-game", "play-computer", "set-up-send", "speak", "import-column",
    "import-meaning", "import-headings", "ask-channel", "play-from", "deeper",
    "team-computer", "two-teams", "cup", "team-end", "team-again",
)  # fmt: skip


class Timing(NamedTuple):
    milliseconds: float
    size: int
    """Of the answer."""


class Stopwatch:
    """Times include the simulator and the jobs that follow, but not the engine's processes."""

    def __init__(self, club: Club) -> None:
        self.club, self.sim = club, club.sim
        self.timings: dict[str, Timing] = {}
        self._pressed: set[str] = set()
        self._visited: set[str] = set()

    async def _time(self, name: str, work: Awaitable[Any]) -> Any:
        """Keep the slowest of each name."""
        gc.collect(1)
        gc.disable()
        began = time.process_time()
        result = await work
        timing = Timing((time.process_time() - began) * 1000, self._size_of(result))
        gc.enable()
        self.timings[name] = max(timing, self.timings.get(name, timing))
        return result

    def _size_of(self, result: Any) -> int:
        if hasattr(result, "content_length"):
            return result.content_length or 0
        messages = [one.message for one in (result.response, *result.followups) if one]
        return len(text_of(result)) + sum(file.size for one in messages for file in one.attachments)

    async def slash(self, who: Any, command: str, /, channel: Any = None, **options: Any) -> Any:
        """Then press each harmless button of its answer that has not been pressed before."""
        marks = [name for name in ("all", "file", "level", "position", "by") if name in options]
        label = " ".join([f"/{command}", *(f"{mark}:" for mark in marks)])
        self._visited.add(f"/{command}")
        before = {record.id for record in self.sim.sent()}
        result = await self._time(label, self.sim.slash(who, command, channel, **options))
        if result.ephemeral:
            await self._explore(who, before)
        return result

    async def _explore(self, who: Any, before: set[int]) -> None:
        while found := [
            action_of(button)
            for record in self.sim.sent()
            if record.id not in before and record.is_ephemeral and record.visible_to(who.id)
            for button in buttons_of(record)
            if action_of(button) not in (*self._pressed, *_FINAL)
        ]:
            await self.press(who, found[0])

    def shows(self, who: Any, action: str) -> tuple[Any, str] | None:
        """Find the latest such button that the member can see, and its message."""
        for record in sorted(self.sim.sent(), key=lambda one: -one.id):
            for button in buttons_of(record) if record.visible_to(who.id) else ():
                if action_of(button) == action:
                    return record, button["custom_id"]
        return None

    async def press(self, who: Any, *actions: str) -> None:
        """Press each in turn. One that is not there is left out, and shows as never reached."""
        for action in actions:
            if found := self.shows(who, action):
                self._pressed.add(action)
                await self._time(f"button {action}", self._settled(who, *found))

    async def forge(self, who: Any, action: str, *arguments: object, public: bool = False) -> None:
        """Press a button that only a rarer message has, on a message made for it."""
        record = self.sim.blank(self.sim.channel, None if public else who)
        custom_id = ":".join(map(str, [ID_FORMAT, action, *arguments]))
        self._pressed.add(action)
        await self._time(f"button {action}", self._settled(who, record, custom_id))

    async def _settled(self, who: Any, record: Any, custom_id: str) -> Any:
        result = await self.sim.press(who, record, custom_id)
        await self.sim.env.settle()
        return result

    async def job(self, name: str, work: Awaitable[None]) -> None:
        async def with_no_answer() -> SimpleNamespace:
            await work
            return SimpleNamespace(content_length=0)

        await self._time(f"job {name}", with_no_answer())

    async def page(self, client: Client, name: str, url: str, **form: str) -> Any:
        path = url.removeprefix(client.site)
        asked = client.post(path, **form) if name.startswith("POST") else client.get(url)
        response = await self._time(f"page {name}", asked)
        assert response.status < 400, (url, response.status)
        return response

    def untimed(self) -> list[str]:
        """List the commands that were not called, and a button of each handler that was not."""
        bot = self.sim.env.bot
        commands = [
            one for one in bot.tree.walk_commands() if isinstance(one, app_commands.Command)
        ]
        routes = bot.buttons.routes
        reached = {routes[action][0].__code__ for action in self._pressed}
        buttons = {handler.__code__: action for action, (handler, _) in routes.items()}
        return [
            *({f"/{one.qualified_name}" for one in commands} - self._visited),
            *(action for handler, action in buttons.items() if handler not in reached),
        ]
