"""Joins this feature to the bot."""

from __future__ import annotations

from functools import partial

from bot.chat.client import BackgammonBot
from bot.members import hooks as members
from bot.play.hooks import MATCH_ENDED, PAIR_RECORD, RATINGS
from bot.ratings import ratings, results, rivalries, standings
from bot.ratings.store.results import ratings_of
from bot.ratings.store.tables import NAME_COPIES


def register(bot: BackgammonBot) -> None:
    core = bot.core
    core.jobs[ratings.REPLAY_JOB] = partial(ratings.replay_some, core)
    MATCH_ENDED.add(core, results.record)
    RATINGS.add(core, ratings_of)
    PAIR_RECORD.add(core, rivalries.pair_record)
    members.SERVER_BACK.add(core, ratings.order_replay)
    members.NAME_COPIES.add(core, *NAME_COPIES)
    members.EXPORT.add(core, results.export)
    members.ERASED.add(core, standings.forget)
