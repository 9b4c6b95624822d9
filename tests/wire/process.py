"""The bot as a process of its own."""

import asyncio
import os
import signal
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


async def until(condition, within=60):
    """Returns what the condition gave. The limit only ends a test that has failed."""
    async with asyncio.timeout(within):
        while not (found := condition()):  # noqa: ASYNC110 - it can be about anything
            await asyncio.sleep(0.01)
    return found


class Bot:
    def __init__(self, discord, folder, *, program=("tests.wire.launch", "quick"), **settings):
        self.command = [sys.executable, "-m", *program]
        self.folder = folder
        self.settings = {
            "discord_token": discord.token,
            "database_url": f"sqlite:///{folder / 'club.db'}",
            "analysis_workers": 0,
            "log_level": "DEBUG",
            "stand_in": discord.url,
        } | settings
        self.process = self._reading = None
        self.log = ""
        """All that it has printed, in all its lives."""
        self._born_at = 0

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        if self.process and self.process.returncode is None:
            await self.stop(signal.SIGKILL)

    async def spawn(self):
        # Not the whole environment, which could hold a real token or a proxy.
        environment = {name.upper(): str(value) for name, value in self.settings.items()}
        self._born_at = len(self.log)
        self.process = await asyncio.create_subprocess_exec(
            *self.command,
            cwd=self.folder,
            env=environment | {"PYTHONPATH": str(ROOT), "PATH": os.environ["PATH"]},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        while data := await self.process.stdout.read(2**16):
            self.log += data.decode(errors="replace")

    async def says(self, text):
        await until(lambda: text in self.log[self._born_at :] or self._reading.done())
        assert text in self.log[self._born_at :], self.log

    async def start(self):
        """Returns the seconds until it was ready."""
        began = time.monotonic()
        await self.spawn()
        await self.says("Ready")
        return time.monotonic() - began

    async def ended(self):
        async with asyncio.timeout(60):
            await self._reading
            return await self.process.wait()

    async def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return await self.ended()
