"""Warning the application's owner, by a direct message, of what will stop the bot or lose data."""

import logging
import shutil
from collections.abc import Callable
from pathlib import Path

import discord

from bot.chat.channels import send_direct
from bot.chat.client import BackgammonBot
from bot.chat.posts import Post
from bot.chat.requests import DISCORD_TROUBLE, bounded, refused
from bot.language import _

log = logging.getLogger(__name__)

FAILURES_TO_WARN = 3
LEAST_ROOM = 200_000_000
"""In bytes. A large database needs more: twice its size, for a backup and its own growth."""


class Alerts:
    """Each trouble is told once, and again only if it has ended and come back."""

    def __init__(self, bot: BackgammonBot) -> None:
        self._bot = bot
        self._told: set[str] = set()

    async def look(self, file: Path, failed_backups: int) -> None:
        try:
            free = shutil.disk_usage(file.parent).free
            needed = max(LEAST_ROOM, 2 * file.stat().st_size)  # noqa: ASYNC240
        except OSError:  # Then backups fail too, which is told below.
            free = needed = 0
        if free > 2 * needed:  # Not at once, or a disk that hovers there would be told of daily.
            self._told.discard("disk")
        if not failed_backups:
            self._told.discard("backups")
        if free < needed:  # Backups that fail for that are no news.
            await self._warn("disk", lambda: _disk_nearly_full(free))
        elif failed_backups >= FAILURES_TO_WARN:
            await self._warn("backups", _backups_failing)

    async def _warn(self, trouble: str, word: Callable[[], str]) -> None:
        if trouble in self._told:
            return
        log.warning("%s", word())
        try:
            owner_id = owner_of(await bounded(self._bot.application_info)())
            await send_direct(self._bot, owner_id, lambda: Post(word()))
        except DISCORD_TROUBLE as error:
            log.warning("The application's owner could not be told of that: %s", error)
            if not refused(error):
                return
        self._told.add(trouble)


def owner_of(application: discord.AppInfo) -> int:
    """Give the ID of the person who owns it. A team's stands in as a user who reads nothing."""
    return (application.team and application.team.owner_id) or application.owner.id


def _disk_nearly_full(free: int) -> str:
    return _(
        "The disk of the machine that runs your backgammon bot is nearly full: {megabytes} MB are "
        "left. Make room there. Once it is full, nobody can move.",
        megabytes=free // 1_000_000,
    )


def _backups_failing() -> str:
    return _(
        "The backups of your backgammon bot keep failing. It tries again each hour, and its log "
        "says what is wrong."
    )
