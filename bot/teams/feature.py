"""Joins this feature to the bot."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from bot.chat.client import BackgammonBot
from bot.members import hooks as members
from bot.play.hooks import TEAM_CLOCK, TEAM_MATCHES
from bot.play.posts.delivery import TEAM_POSTS
from bot.study.hooks import ANALYSED
from bot.teams import privacy, scores, voting
from bot.teams.posts.board import TeamBoards, show_voters
from bot.teams.posts.scores import tell_scores
from bot.teams.store import teams

if TYPE_CHECKING:
    from bot.web.site import Site


def register(bot: BackgammonBot, site: Site | None) -> None:
    core = bot.core
    core.jobs |= {
        voting.VOTERS_JOB: partial(show_voters, bot),
        scores.SCORES_JOB: partial(tell_scores, bot),
    }
    TEAM_POSTS.add(core, TeamBoards(core))
    TEAM_CLOCK.add(core, voting.check_clock)
    TEAM_MATCHES.add(core, teams.live_of)
    ANALYSED.add(core, scores.order)
    members.EXPORT.add(core, privacy.export)
    members.ERASE.add(core, privacy.erase)
    if site:
        from bot.teams.pages import VotePages

        VotePages(site)
