"""An installed `backgammon` at a real terminal."""

import asyncio
import os
import pty
import shlex
import sys
import termios
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from tests.wire.process import ROOT, until

INSTALLED = shlex.split(os.environ.get("INSTALLED", ""))
"""The command of another installation, which then stands in for this one."""
# Time for a first start, which installs.
_PATIENCE = 600


class Terminal:
    def __init__(self, process, keyboard):
        self._process, self._keyboard = process, keyboard
        self.screen, self._seen, self._closed = "", 0, False

    def read(self):
        data = b""
        with suppress(OSError):  # As Linux says that the other end is closed.
            data = os.read(self._keyboard, 2**16)
        self.screen += data.decode(errors="replace")
        if not data:
            self._closed = True
            asyncio.get_running_loop().remove_reader(self._keyboard)

    async def shows(self, text):
        await until(lambda: text in self.screen[self._seen :] or self._closed, _PATIENCE)
        assert text in self.screen[self._seen :], self.screen
        self._seen = self.screen.index(text, self._seen) + len(text)

    async def answer(self, question, line):
        await self.shows(question)
        await self.shows(": ")
        os.write(self._keyboard, f"{line}\n".encode())

    async def answer_unseen(self, question, line):
        await self.shows(question)
        # What is typed before the echo goes off is thrown away.
        await until(lambda: not termios.tcgetattr(self._keyboard)[3] & termios.ECHO)
        await self.answer("", line)

    def press_ctrl_c(self):
        os.write(self._keyboard, b"\x03")

    async def ended(self):
        await until(lambda: self._closed, _PATIENCE)
        return await self._process.wait()


@asynccontextmanager
async def at_terminal(discord, folder, *arguments):
    command = INSTALLED or [Path(sys.executable).with_name("backgammon")]
    paths = [ROOT / "tests" / "wire" / "startup", *([] if INSTALLED else [ROOT])]
    # Not the whole environment, which could hold a real token. pip needs its own settings.
    kept = ("PATH", "HOME", "PIP_", "SSL_")
    environment = {name: value for name, value in os.environ.items() if name.startswith(kept)}
    environment |= {"STAND_IN": discord.url, "PYTHONPATH": os.pathsep.join(map(str, paths))}
    keyboard, line = pty.openpty()
    process = await asyncio.create_subprocess_exec(
        *command, *arguments, cwd=folder, env=environment, preexec_fn=lambda: os.login_tty(line)
    )
    os.close(line)
    terminal, loop = Terminal(process, keyboard), asyncio.get_running_loop()
    loop.add_reader(keyboard, terminal.read)
    try:
        yield terminal
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
        loop.remove_reader(keyboard)
        os.close(keyboard)
    assert discord.token not in terminal.screen
    assert "Traceback" not in terminal.screen, terminal.screen
