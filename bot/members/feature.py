"""Joins this feature to the bot."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from bot.chat.client import BackgammonBot
from bot.core.restores import RESTORED
from bot.members import hooks, servers, sign_ins
from bot.members.renames import Renames
from bot.members.store import languages

if TYPE_CHECKING:
    from bot.web.site import Site


def register(bot: BackgammonBot, site: Site | None) -> None:
    core = bot.core
    core.languages.read_all = languages.everyones
    bot.on_member.append(Renames(core).notice)
    bot.on_servers.append(partial(servers.sync_presence, core))
    core.jobs[servers.ERASE_JOB] = partial(servers.erase_some, core)
    RESTORED.add(core, sign_ins.end_all)
    hooks.EXPORT.add(core, sign_ins.export)
    hooks.ERASE.add(core, sign_ins.erase)
    if site:
        from bot.members.pages.sign_in import SignInPages

        SignInPages(site)
