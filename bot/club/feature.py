"""Joins this feature to the bot."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from bot.chat.client import BackgammonBot
from bot.club import audiences, champions, recaps
from bot.club.posts.champion import crown
from bot.club.posts.recap import post_recap
from bot.club.posts.servers import DiscordServers
from bot.members import hooks as members
from bot.ratings import standings

if TYPE_CHECKING:
    from bot.web.site import Site


def register(bot: BackgammonBot, site: Site | None) -> None:
    core = bot.core
    audiences.SERVERS.add(core, DiscordServers(bot))
    core.jobs |= {
        audiences.THREADS_JOB: partial(audiences.ask_about_threads, core),
        champions.CHAMPION_JOB: partial(crown, bot),
        recaps.RECAP_JOB: partial(post_recap, bot),
    }
    standings.CHANGED.add(core, champions.review)
    members.EXPORT_USER.add(core, champions.export)
    members.ERASE_USER.add(core, champions.erase)
    if site:
        from bot.club.pages.challenges import ChallengePages
        from bot.club.pages.club import ClubPages
        from bot.club.pages.home import HomePages

        ClubPages(site)
        ChallengePages(site)
        HomePages(site)
