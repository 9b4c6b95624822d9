"""Opening a match's thread."""

import asyncio
import logging

import discord

from bot.chat import requests
from bot.core.work import Core
from bot.language import _
from bot.play import channels, lookup
from bot.play.model.notices import Loss
from bot.play.model.views import MatchView
from bot.play.posts.lost_channels import lose
from bot.play.words.players import names_of

log = logging.getLogger(__name__)

_TITLE_BLOCKED = 200001


class Threads:
    def __init__(self, client: discord.Client, core: Core) -> None:
        self._client, self._core = client, core
        self._opening: dict[int, asyncio.Task[None]] = {}

    async def open(self, match_id: int) -> None:
        """Whoever asks again while Discord is slow waits for the same request."""
        if match_id not in self._opening:
            self._opening[match_id] = task = requests.start(self._open(match_id))
            task.add_done_callback(lambda _task: self._opening.pop(match_id))
        await requests.in_time(self._opening[match_id])

    async def _open(self, match_id: int) -> None:
        view = await lookup.view(self._core, match_id)
        if view.channel_id or view.match.over or view.timing.channel_lost:
            return
        guild = self._client.get_guild(view.guild_id or 0)
        parent = guild.get_channel(view.parent_id or 0) if guild else None
        try:
            if isinstance(parent, discord.TextChannel):
                await channels.note_thread(self._core, match_id, await _thread_in(parent, view))
                return
        except discord.HTTPException as error:
            if not requests.refused(error):
                raise
            log.warning("Match %s can have no thread: %s", match_id, error)
        await lose(self._client, self._core, view, Loss.NO_THREAD, just_now=True)


async def _thread_in(parent: discord.TextChannel, view: MatchView) -> int:
    # One with this number is there already if the bot died just after opening it.
    for thread in parent.threads:
        own = thread.owner_id == parent.guild.me.id and thread.name.startswith(f"{view.id}: ")
        if own and not thread.locked:
            return thread.id
    first, second = names_of(view)
    try:
        return await _create(parent, view, _("{first} v {second}", first=first, second=second))
    except discord.HTTPException as error:
        if error.code != _TITLE_BLOCKED:  # By AutoMod, for a word in a name.
            raise
    return await _create(parent, view, _("Backgammon"))


async def _create(parent: discord.TextChannel, view: MatchView, title: str) -> int:
    kinds = discord.ChannelType
    thread = await parent.create_thread(
        name=f"{view.id}: {title}"[:100],
        type=kinds.news_thread if parent.is_news() else kinds.public_thread,
        auto_archive_duration=10080,  # A week, the longest.
    )
    return thread.id
