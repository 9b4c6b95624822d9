"""Joins this feature to the bot."""

from __future__ import annotations

from functools import partial

from bot.chat.client import BackgammonBot
from bot.imports import filing, importing, names
from bot.imports.store.tables import NAME_COPIES
from bot.members import hooks as members
from bot.ratings.model import IMPORTED


def register(bot: BackgammonBot) -> None:
    core = bot.core
    core.jobs[importing.ABANDON_JOB] = partial(importing.abandon, core)
    IMPORTED.add(core, filing)
    members.NAME_COPIES.add(core, *NAME_COPIES)
    members.EXPORT.add(core, names.export)
    members.ERASE.add(core, names.erase)
