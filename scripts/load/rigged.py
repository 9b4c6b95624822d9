"""`backgammon run` on the stand-in, with the recorded dice. SIGUSR1 starts and stops analyses."""

import asyncio
import pickle
import signal
from pathlib import Path
from typing import Any

import bot.commands.run
from bot.analysis.levels import Depth
from bot.app import create_bot
from bot.chat.client import BackgammonBot
from bot.play import turns
from scripts.load.stalls import watch_the_bot
from tests.wire.launch import run


def _with_analyses(*arguments: Any) -> BackgammonBot:
    made = create_bot(*arguments)
    watch_the_bot()
    running: list[asyncio.Task[None]] = []

    async def analyse() -> None:
        for _ in range(1000):
            await made.core.analyst.analyse(games, Depth.DEEP, user=1)

    def toggle() -> None:
        if running:
            running.pop().cancel()
        else:
            running.append(asyncio.create_task(analyse()))

    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, toggle)
    return made


if __name__ == "__main__":
    # Written by the benchmark: the recordings themselves would add to this process's memory.
    dice, games = pickle.loads(Path("../recorded.pickle").read_bytes())

    def recorded_roll(seed: str, _: int, number: int) -> tuple[int, int]:
        rolls = dice[int(seed)]
        return rolls[(number - 1) % len(rolls)]

    turns.seeded_roll = recorded_roll
    bot.commands.run.create_bot = _with_analyses
    run()
