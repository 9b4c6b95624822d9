"""Joins this feature to the bot."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from bot.chat.client import BackgammonBot
from bot.core.restores import RESTORED
from bot.core.runner import SET_DUE
from bot.members import hooks as members
from bot.play import challenges, digests, reseeding, saving
from bot.play.from_browser import VENUES, Venues
from bot.play.pings import OPEN_PAGES, OpenPages
from bot.play.posts import jobs
from bot.play.posts.games import send_digest
from bot.play.posts.presenter import PRESENTER, Presenter
from bot.play.posts.venues import venue, venue_at
from bot.play.store.tables import NAME_COPIES

if TYPE_CHECKING:
    from bot.web.site import Site


def register(bot: BackgammonBot, site: Site | None) -> None:
    core = bot.core
    PRESENTER.add(core, Presenter(bot))
    OPEN_PAGES.add(core, OpenPages())
    VENUES.add(
        core,
        Venues(partial(venue, bot), partial(venue_at, bot), lambda: bot.user.id if bot.user else 0),
    )
    core.jobs |= {
        saving.CLOCK_JOB: partial(jobs.check_clock, bot),
        saving.POST_MATCH_JOB: partial(jobs.post_match, bot),
        challenges.CHALLENGE_JOB: partial(jobs.show_challenge, bot),
        digests.DIGEST_JOB: partial(send_digest, bot),
    }
    SET_DUE.add(core, saving.set_due_jobs)
    RESTORED.add(core, reseeding.reseed_all)
    members.PREFERENCES_CHANGED.add(core, digests.schedule)
    members.NAME_COPIES.add(core, *NAME_COPIES)
    if site:
        from bot.play.pages.handlers import MatchPages

        MatchPages(site)
