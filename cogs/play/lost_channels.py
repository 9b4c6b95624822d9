"""Noticing that a match has lost its channel, and taking it to another."""

from contextlib import suppress

import discord
from discord import Interaction, app_commands

from bot.chat import permissions
from bot.chat.channels import Channel, fetch
from bot.chat.client import Cog, place, server
from bot.chat.reply import Reply
from bot.chat.requests import DISCORD_TROUBLE
from bot.core import outbox
from bot.errors import BackgammonError, RefusedError
from bot.play import channels, lookup
from bot.play.model.views import MatchView
from bot.play.posts.choices import match_choices
from bot.play.posts.games import resumed_post
from bot.play.posts.lost_channels import (
    is_shut_out,
    loss_of,
    require_playable,
    require_visible,
    review,
)
from bot.play.posts.presenter import MatchCog
from bot.play.refusals import ChannelRefusal

_MOST_CHECKED = 10  # Each takes a few requests.


def _likeliest_first(views: list[MatchView]) -> list[MatchView]:
    return sorted(views, key=lambda view: not (view.timing.channel_lost or view.timing.shut_out))


class LostChannels(MatchCog):
    @app_commands.command()
    @permissions.servers_only
    async def resume(self, interaction: Interaction, match: int | None = None) -> None:
        """Go on here with a match whose channel was deleted, locked, or closed to me or to you.

        Args:
            match: Which, if there are several
        """
        await require_playable(interaction)
        view, reply = await self._lost_match(interaction, match), Reply.to(interaction)
        await require_visible(self.core, interaction, place(interaction), view)
        await self.presenter.begin(
            reply,
            await channels.resume(self.core, place(interaction), view, interaction.user.id),
            lambda resumed: reply.send(resumed_post(resumed)),
        )
        moved = view.channel_id != interaction.channel_id
        if moved and view.channel_id and view.message_id and not view.timing.channel_lost:
            await Channel(self.bot, view.guild_id, view.channel_id).delete(view.message_id)

    async def _own(self, interaction: Interaction) -> list[MatchView]:
        asker = self.core, server(interaction), interaction.user.id
        return [*await channels.own_matches(*asker), *await channels.team_matches(*asker)]

    async def _lost_match(self, interaction: Interaction, match_id: int | None) -> MatchView:
        """One that is known to be lost, or else one that is found to be so now."""
        own = await self._own(interaction)
        meant = [view for view in own if match_id in (None, view.id)]
        for view in _likeliest_first(meant)[:_MOST_CHECKED]:
            if view.timing.channel_lost:
                return view
            if loss := await loss_of(self.bot, view):
                await channels.lose(self.core, view.id, loss, just_now=False)
                return await lookup.view(self.core, view.id)
            seats = {view.seat_of(interaction.user.id) or 0}
            if view.timing.shut_out:
                seats.add(view.match.state.decider)
            if any([await is_shut_out(self.core, view, seat) for seat in seats]):
                return view
        raise RefusedError(
            ChannelRefusal.NOT_LOST if match_id and meant else ChannelRefusal.NONE_LOST
        )

    @resume.autocomplete("match")
    async def own_matches(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[int]]:
        try:
            own = await self._own(interaction)
        except BackgammonError:
            return []
        return match_choices(_likeliest_first(own), typed)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await review(self.bot, self.core, event.guild_id, event.thread_id, shut=True)

    @Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        locked = event.data["thread_metadata"].get("locked", False)
        await review(self.bot, self.core, event.guild_id, event.thread_id, shut=locked)

    @Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        if thread.is_private():
            await review(self.bot, self.core, thread.guild.id, thread.id)

    @Cog.listener()
    async def on_thread_remove(self, thread: discord.Thread) -> None:
        """Whoever made a private thread can take the bot out of it."""
        with suppress(*DISCORD_TROUBLE):
            if thread.is_private() and await fetch(thread.guild, thread.id) is None:
                await review(self.bot, self.core, thread.guild.id, thread.id, shut=True)

    @Cog.listener("on_guild_channel_delete")
    @Cog.listener("on_guild_channel_update")
    @Cog.listener("on_guild_role_delete")
    @Cog.listener("on_guild_role_update")
    @Cog.listener("on_member_update")  # Without the members intent, only for the bot itself.
    async def access_changed(
        self, changed: discord.abc.GuildChannel | discord.Role | discord.Member, *_: object
    ) -> None:
        await review(self.bot, self.core, changed.guild.id)

    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_remove")
    async def presence_changed(self, guild: discord.Guild) -> None:
        await review(self.bot, self.core, guild.id)

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.bot.is_ready():
            await channels.try_again(self.core, guild.id)

    @Cog.listener()
    async def on_ready(self) -> None:
        """Discord tells nothing of what changed while the bot was away."""
        of_matches = (await channels.given_up(self.core)).values()
        for guild_id in {*of_matches, *await outbox.servers_given_up(self.core)}:
            if self.bot.get_guild(guild_id):
                await channels.try_again(self.core, guild_id)
