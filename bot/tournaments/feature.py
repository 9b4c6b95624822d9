"""Joins this feature to the bot."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from bot.chat.client import BackgammonBot
from bot.core.restores import RESTORED
from bot.members import hooks as members
from bot.ratings.results import RESULT_JOB
from bot.tournaments import privacy, running, saving, seasons, timetable
from bot.tournaments.model import POST_LEAGUE_JOB, POST_TOURNAMENT_JOB
from bot.tournaments.posts import posting
from bot.tournaments.store.tables import NAME_COPIES

if TYPE_CHECKING:
    from bot.web.site import Site


def register(bot: BackgammonBot, site: Site | None) -> None:
    core = bot.core
    core.jobs |= {
        POST_TOURNAMENT_JOB: partial(posting.post_tournament, bot),
        POST_LEAGUE_JOB: partial(posting.post_league, bot),
        saving.TOURNAMENT_JOB: partial(timetable.do_what_is_due, core),
        saving.LEAGUE_JOB: partial(seasons.do_what_is_due, core),
        RESULT_JOB: partial(running.take_result, core),
    }
    RESTORED.add(core, saving.redraw_all)
    members.NAME_COPIES.add(core, *NAME_COPIES)
    members.RENAMING.add(core, saving.redraw_for_new_name)
    members.EXPORT.add(core, privacy.export)
    members.ERASE.add(core, privacy.erase)
    if site:
        from bot.tournaments.pages.live import TournamentPages

        TournamentPages(site)
