"""Joins this feature to the bot."""

from __future__ import annotations

from functools import partial

from bot.chat.client import BackgammonBot
from bot.members import hooks as members
from bot.puzzles import daily_answers, puzzles
from bot.puzzles.model import POST_DAILY_JOB
from bot.puzzles.posts.daily_posting import post_daily
from bot.puzzles.store import puzzles as stored_puzzles
from bot.study.hooks import PRACTICE, SECRETS


def register(bot: BackgammonBot) -> None:
    core = bot.core
    core.jobs[POST_DAILY_JOB] = partial(post_daily, bot)
    PRACTICE.add(core, stored_puzzles)
    SECRETS.add(core, daily_answers.open_positions)
    members.EXPORT.add(core, puzzles.export, daily_answers.export)
    members.ERASE.add(core, daily_answers.erase)
