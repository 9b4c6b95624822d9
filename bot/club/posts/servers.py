"""What Discord knows of a club's server."""

import discord

from bot.chat.channels import audience_of, fetch
from bot.chat.client import BackgammonBot
from bot.chat.members import asking
from bot.chat.requests import bounded
from bot.club.audiences import Layout, has_the_bot
from bot.core.people import NoAnswerError

_KEPT_FOR = 30
"""Seconds, so that visitors cannot use up the bot's requests."""


class DiscordServers:
    def __init__(self, bot: BackgammonBot) -> None:
        self._bot = bot
        self._fetched: dict[int, tuple[float, Layout | None]] = {}

    @property
    def bot_id(self) -> int:
        return self._bot.user.id if self._bot.user else 0

    async def layout(self, guild_id: int) -> Layout | None:
        if guild := self._bot.get_guild(guild_id):
            if guild.unavailable:
                raise NoAnswerError(passing=True)
            channels = {one.id: audience_of(one, self.bot_id) for one in guild.channels}
            return Layout(
                guild.name, channels, {one.id: not one.is_private() for one in guild.threads}
            )
        # A page can be served by a process that has another shard.
        now = self._bot.core.clock()
        self._fetched = {key: one for key, one in self._fetched.items() if one[0] > now}
        if guild_id not in self._fetched and await has_the_bot(self._bot.core, guild_id):
            self._fetched[guild_id] = now + _KEPT_FOR, None
            with asking():
                guild = await bounded(self._bot.fetch_guild)(guild_id)
                fetched = await bounded(guild.fetch_channels)()
            channels = {one.id: audience_of(one, self.bot_id) for one in fetched}
            self._fetched[guild_id] = now + _KEPT_FOR, Layout(guild.name, channels, {})
        return self._fetched.get(guild_id, (0, None))[1]

    async def is_public_thread(self, guild_id: int, thread_id: int) -> bool:
        if not (guild := self._bot.get_guild(guild_id)) or guild.unavailable:
            raise NoAnswerError(passing=True)
        with asking():
            thread = await fetch(guild, thread_id)
        return isinstance(thread, discord.Thread) and not thread.is_private()
