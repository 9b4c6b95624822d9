"""Joins this feature to the bot."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from bot.chat.client import BackgammonBot
from bot.members import hooks as members
from bot.positions import polls
from bot.positions.model import POLL_JOB
from bot.positions.posts.posting import post_poll

if TYPE_CHECKING:
    from bot.web.site import Site


def register(bot: BackgammonBot, site: Site | None) -> None:
    core = bot.core
    core.jobs[POLL_JOB] = partial(post_poll, bot)
    members.EXPORT_USER.add(core, polls.export)
    members.ERASE_USER.add(core, polls.erase)
    if site:
        from bot.positions.pages.deeper import serve_rollout
        from bot.positions.pages.editor import ACTIONS, EditorPages

        EditorPages(site)
        site.socket(ACTIONS + "/deeper/socket", partial(serve_rollout, site))
