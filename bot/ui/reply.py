"""Answering an interaction in time, whatever state it is in."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress

import aiohttp
import discord

from bot.ui.posts import Post

log = logging.getLogger(__name__)

DISCORD_TROUBLE = (discord.HTTPException, aiohttp.ClientError, OSError)
"""What a request to Discord can raise through no fault of ours."""

# Discord allows 3 s, and the answer needs time to get there.
_PATIENCE = 1.8


class Reply:
    """If no answer is ready in time, the interaction is deferred and answered later."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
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
    def may_attach(self) -> bool:
        return self.interaction.guild_id is None or self.interaction.app_permissions.attach_files

    async def defer(self) -> None:
        """Buy time. For a command, the asker alone sees that the bot is thinking."""
        if not await self._answered():
            await self._defer()

    async def private(self, post: Post | str) -> None:
        post = Post(post) if isinstance(post, str) else post
        if not await self._answered():
            await self.interaction.response.send_message(**post.to_send(), ephemeral=True)
        elif self._thinking:
            await self.update(post)
        else:
            await self.interaction.followup.send(**post.to_send(), ephemeral=True)

    async def send(self, post: Post) -> int:
        """Post a new message for all to see, and return its ID."""
        if self.clicked:
            await self.defer()
        if not await self._answered():
            sent = await self.interaction.response.send_message(**post.to_send())
            return sent.message_id or (await self.interaction.original_response()).id
        if self._thinking:
            # The first answer after deferring is an edit: private here, and it pings nobody.
            await self.update(Post("Done."))
        return (await self.interaction.followup.send(**post.to_send(), wait=True)).id

    async def update(self, post: Post) -> None:
        """Redraw the clicked message, or a command's first answer."""
        if await self._answered():
            await self.interaction.edit_original_response(**post.to_edit())
            self._thinking = False
        else:
            await self.interaction.response.edit_message(**post.to_edit())

    async def update_buttons(self, post: Post) -> None:
        """Change the clicked message's text and buttons, and leave its board."""
        parts = post.to_edit()
        del parts["embeds"], parts["attachments"]
        if await self._answered():
            await self.interaction.edit_original_response(**parts)
        else:
            await self.interaction.response.edit_message(**parts)

    async def show(self, post: Post) -> None:
        """Privately for a command; in place for a button of the message that it gave."""
        await (self.update(post) if self.clicked else self.private(post))

    async def remove_clicked(self) -> None:
        with suppress(*DISCORD_TROUBLE):
            await self.defer()
            await self.interaction.delete_original_response()

    async def _answered(self) -> bool:
        self.begun = True
        self._watchdog.cancel()
        if self._deferring:
            await self._deferring
        return self.interaction.response.is_done()

    def _out_of_patience(self) -> None:
        self._deferring = asyncio.create_task(self._defer_quietly())

    async def _defer_quietly(self) -> None:
        try:
            await self._defer()
        except DISCORD_TROUBLE as error:
            log.warning("Could not defer an interaction: %s", error)

    async def _defer(self) -> None:
        await self.interaction.response.defer(ephemeral=True)
        self._thinking = not self.clicked
