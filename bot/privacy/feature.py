"""Joins this feature to the bot."""

from __future__ import annotations

from functools import partial

from bot.chat.client import BackgammonBot
from bot.core.restores import RESTORED
from bot.privacy import own_data


def register(bot: BackgammonBot) -> None:
    core = bot.core
    core.jobs[own_data.ERASE_JOB] = partial(own_data.go_on_erasing, core)
    core.jobs[own_data.FORGET_JOB] = partial(own_data.forget, core)
    RESTORED.add(core, own_data.erase_again)
