"""Joins this feature to the bot."""

from functools import partial

from bot.chat.client import BackgammonBot
from bot.welcome.greeting import WELCOME_JOB
from bot.welcome.posts.greeting import greet, listen


def register(bot: BackgammonBot) -> None:
    bot.core.jobs[WELCOME_JOB] = partial(greet, bot)
    listen(bot)
