"""Joins this feature to the bot."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from bot.chat.client import BackgammonBot
from bot.members import hooks as members
from bot.play.hooks import MATCH_ENDED, TUTOR
from bot.play.saving import COMPUTER_JOB
from bot.study import backlog, computer, hints, performances, reports
from bot.study.posts.review import add_review

if TYPE_CHECKING:
    from bot.web.site import Site


def register(bot: BackgammonBot, site: Site | None) -> None:
    core = bot.core
    unanalysed = backlog.Backlog(core)
    bot.resources.push_async_callback(unanalysed.close)
    core.jobs |= {
        COMPUTER_JOB: partial(computer.play, core),
        reports.ANALYSE_JOB: unanalysed.remind,
        reports.REVIEW_JOB: partial(add_review, bot),
        performances.EXPIRE_JOB: partial(performances.expire, core),
        performances.FILE_JOB: partial(performances.file_some, core),
    }
    MATCH_ENDED.add(core, backlog.enqueue)
    TUTOR.add(core, hints.blunder)
    members.EXPORT.add(core, performances.export)
    members.ERASE.add(core, performances.erase)
    members.EXPORT_USER.add(core, performances.export_files)
    members.ERASE_USER.add(core, performances.erase_files)
    if site:
        from bot.study.pages.lesson import LessonPages
        from bot.study.pages.reports import ReportPages

        ReportPages(site)
        LessonPages(site)
