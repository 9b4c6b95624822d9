"""Answering an interaction in time, whatever state it is in."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress

import discord

from bot.chat.buttons import stamp_of
from bot.chat.posts import Post, with_fallbacks
from bot.chat.readers import own_language, public_language
from bot.chat.requests import DISCORD_TROUBLE, bounded
from bot.language import _, speaking

log = logging.getLogger(__name__)

# Discord allows 3 s, and the answer needs time to get there.
_PATIENCE = 1.8


class Reply:
    """If no answer is ready in time, the interaction is deferred and answered later."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.stamp = stamp_of(interaction.client)
        self.begun = False
        """Whether the handler has got as far as answering."""
        self._thinking = False
        self._deferring: asyncio.Task[None] | None = None
        self._watchdog = asyncio.get_running_loop().call_later(_PATIENCE, self._out_of_patience)

    @classmethod
    def to(cls, interaction: discord.Interaction) -> Reply:
        if "reply" not in interaction.extras:
            interaction.extras["reply"] = cls(interaction)
        reply: Reply = interaction.extras["reply"]
        return reply

    @property
    def clicked(self) -> int | None:
        """The message whose button was clicked."""
        return self.interaction.message.id if self.interaction.message else None

    @property
    def clicked_privately(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    @property
    def may_attach(self) -> bool:
        return self.interaction.guild_id is None or self.interaction.app_permissions.attach_files

    async def defer(self) -> None:
        """Buy time. For a command, the asker alone sees that the bot is thinking."""
        if not await self._answered():
            await self._defer()

    @bounded
    async def private(self, post: Post | str) -> None:
        await with_fallbacks(Post(post) if isinstance(post, str) else post, self._private)

    async def _private(self, post: Post) -> None:
        if post.bulky:
            await self.defer()
        if not await self._answered():
            await self.interaction.response.send_message(**post.to_send(self.stamp), ephemeral=True)
        elif self._thinking:
            await self.update(post)
        else:
            await self.interaction.followup.send(**post.to_send(self.stamp), ephemeral=True)

    @bounded
    async def send(self, post: Post) -> int:
        """Post a new message for all to see, and return its ID."""
        self._check_language(post)
        return await with_fallbacks(post, self._send)

    async def _send(self, post: Post) -> int:
        if self.clicked or post.bulky:
            await self.defer()
        if not await self._answered():
            sent = await self.interaction.response.send_message(**post.to_send(self.stamp))
            return sent.message_id or (await self.interaction.original_response()).id
        if self._thinking:
            # The first answer after deferring is an edit: private here, and it pings nobody.
            with speaking(own_language(self.interaction)):
                await self.update(Post(_("Done.")))
        return (await self.interaction.followup.send(**post.to_send(self.stamp), wait=True)).id

    @bounded
    async def update(self, post: Post) -> None:
        """Redraw the clicked message, or a command's first answer."""
        if self.clicked and not self.clicked_privately:
            self._check_language(post)
        await self._wake_thread()
        await with_fallbacks(post, self._update)

    async def _update(self, post: Post) -> None:
        if await self._answered():
            await self.interaction.edit_original_response(**post.to_edit(self.stamp))
            self._thinking = False
        else:
            await self.interaction.response.edit_message(**post.to_edit(self.stamp))

    async def show(self, post: Post) -> None:
        """Answer privately for a command; in place for a button of the message that it gave."""
        await (self.update(post) if self.clicked else self.private(post))

    async def show_privately(self, post: Post) -> None:
        """Redraw the clicked message if it is private. A public one stays as it is."""
        await (self.update(post) if self.clicked_privately else self.private(post))

    async def remove_clicked(self) -> None:
        with suppress(*DISCORD_TROUBLE):
            await self.defer()
            await bounded(self.interaction.delete_original_response)()

    def _check_language(self, post: Post) -> None:
        if post.language != public_language(self.interaction):
            data, command = self.interaction.data, self.interaction.command
            name = command.qualified_name if command else data and data.get("custom_id")
            log.error("The public answer to %s was not worded `publicly`.", name)

    async def _wake_thread(self) -> None:
        """Discord refuses edits in an archived thread. A new message wakes it unasked."""
        thread = self.interaction.channel
        if isinstance(thread, discord.Thread) and thread.archived and not thread.locked:
            with suppress(*DISCORD_TROUBLE):
                self.interaction.channel = await thread.edit(archived=False)

    async def _answered(self) -> bool:
        self.begun = True
        self._watchdog.cancel()
        if self._deferring:
            await asyncio.shield(self._deferring)
        return self.interaction.response.is_done()

    def _out_of_patience(self) -> None:
        self._deferring = asyncio.create_task(self._defer_quietly())

    async def _defer_quietly(self) -> None:
        try:
            await self._defer()
        except DISCORD_TROUBLE as error:
            log.warning("Could not defer an interaction: %s", error)

    @bounded
    async def _defer(self) -> None:
        await self.interaction.response.defer(ephemeral=True)
        self._thinking = not self.clicked
