"""Noticing that a match has lost its channel, and taking it to another."""

import discord
from discord import Interaction, app_commands

from bot.errors import BackgammonError, RefusedError
from bot.services.club import servers
from bot.services.play import channels
from bot.ui import permissions
from bot.ui.channels import reachable
from bot.ui.client import BackgammonBot, Cog, place, server
from bot.ui.play.choices import match_choices
from bot.ui.play.games import resumed_post
from bot.ui.play.lost_channels import require_visible, review
from bot.ui.reply import Reply


class Homes(Cog):
    @app_commands.command()
    @permissions.servers_only
    async def resume(self, interaction: Interaction, match: int | None = None) -> None:
        """Go on here with a match whose channel was deleted, locked or closed to me.

        Args:
            match: Which, if there are several
        """
        permissions.require_to_play(interaction)
        own = await channels.own_matches(self.core, server(interaction), interaction.user.id)
        chosen = [s for s in own if s.id == match or (match is None and s.timing.stranded)]
        if not chosen:
            raise RefusedError("I know of no match of yours here that has lost its channel.")
        view, reply = chosen[0], Reply.to(interaction)
        if not view.timing.stranded and not await reachable(self.bot, view):
            await channels.strand(self.core, view.id, just_now=False)
        await require_visible(interaction, view)
        await self.presenter.begin(
            reply,
            channels.resume(self.core, place(interaction), view.id),
            lambda resumed: reply.send(resumed_post(resumed)),
        )

    @resume.autocomplete("match")
    async def own_matches(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[int]]:
        try:
            own = await channels.own_matches(self.core, server(interaction), interaction.user.id)
        except BackgammonError:
            return []
        return match_choices(sorted(own, key=lambda view: not view.timing.stranded), typed)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await review(self.bot, self.core, event.guild_id, event.thread_id, shut=True)

    @Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        locked = event.data["thread_metadata"].get("locked", False)
        await review(self.bot, self.core, event.guild_id, event.thread_id, shut=locked)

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
        present = self.bot.get_guild(guild.id) is not None
        await servers.note_presence(self.core, guild.id, present=present)
        await review(self.bot, self.core, guild.id)


async def setup(bot: BackgammonBot) -> None:
    await bot.add_cog(Homes(bot))
