"""A server's settings, and its coming and going."""

from typing import Any, Literal

import discord
from discord import Interaction, app_commands

from bot.chat import permissions, words
from bot.chat.client import Cog, server
from bot.chat.options import language_choices, read_language, read_timezone, timezones
from bot.chat.reply import Reply
from bot.club import champions, recaps
from bot.club.posts.champion import why_unfit
from bot.club.posts.settings import club_settings
from bot.engine.match import LONGEST_MATCH
from bot.engine.rules import Variant
from bot.errors import RefusedError
from bot.members import servers
from bot.members.model import Pace
from bot.members.posts.settings import settings_post
from bot.play.posts.choices import PACES, VARIANTS
from bot.puzzles import daily
from bot.puzzles.posts.daily_posting import daily_setting, require_reachable


class SettingsCommand(Cog):
    @app_commands.command()
    @permissions.servers_only
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.autocomplete(timezone=timezones, language=language_choices)
    @app_commands.choices(pace=PACES, variant=VARIANTS)
    async def settings(
        self,
        interaction: Interaction,
        add_channel: discord.TextChannel | discord.ForumChannel | None = None,
        remove_channel: discord.TextChannel | discord.ForumChannel | None = None,
        threads: bool | None = None,
        length: app_commands.Range[int, 0, LONGEST_MATCH] | None = None,
        pace: str | None = None,
        director: discord.Role | None = None,
        clear: Literal["channels", "director", "daily-puzzle", "recap", "champion"] | None = None,
        timezone: app_commands.Range[str, 1, 60] | None = None,
        language: app_commands.Range[str, 1, 60] | None = None,
        variant: str | None = None,
        daily_puzzle: discord.TextChannel | None = None,
        puzzle_hour: app_commands.Range[int, 0, 23] | None = None,
        analysis: bool | None = None,
        recap: discord.TextChannel | None = None,
        champion: discord.Role | None = None,
        public_page: bool | None = None,
        cups: bool | None = None,
    ) -> None:
        """See or change how this server plays.

        Args:
            add_channel: A channel to play in. Once one is listed, the others are closed
            remove_channel: Take a channel off the list
            threads: Give every match a thread of its own
            length: The length of a challenge that names none
            pace: The pace of a challenge that names none
            director: The role that can run tournaments and rule on matches
            clear: Allow every channel again, or do without one of the others
            timezone: The zone of start times and the daily puzzle, like Europe/Athens
            language: The language of boards and all that everyone sees; by default English
            variant: The game of a challenge or a tournament that names none
            daily_puzzle: Post a puzzle from this server's matches in that channel every day
            puzzle_hour: The hour of the daily puzzle, in this server's time zone; by default 9
            analysis: Analyse finished matches between people without being asked
            recap: Sum up the week in that channel, every Monday
            champion: A role for whoever tops the leaderboard. I need Manage Roles for it
            public_page: Show the club's page to anyone who has its link, and not only to members
            cups: Let any member start a small cup from /play; usually true
        """
        permissions.require_manager(interaction)
        guild_id, off = server(interaction), clear == "daily-puzzle"
        puzzle = self.core, guild_id, daily_puzzle.id if daily_puzzle else None, puzzle_hour
        await daily.check_settings(*puzzle, off=off)
        for channel in filter(None, (daily_puzzle, recap)):
            require_reachable(channel)
        if champion and isinstance(interaction.user, discord.Member):
            named = (
                director.id
                if director
                else (await servers.settings(self.core, guild_id)).director_role
            )
            if why := why_unfit(champion, interaction.user, named):
                raise RefusedError(why)
        given = {
            "threads": threads,
            "length": length,
            "auto_analysis": analysis,
            "public_page": public_page,
            "cups": cups,
            "pace": pace and Pace(pace),
            "variant": variant and Variant(variant),
            "director_role": director and director.id,
            "time_zone": timezone and await read_timezone(timezone),
        }
        changes: dict[str, Any] = {
            name: value for name, value in given.items() if value is not None
        }
        if language:
            changes["language"] = read_language(language)
        if clear in ("channels", "director"):
            changes |= {"channels": ()} if clear == "channels" else {"director_role": None}
        add, remove = (channel.id if channel else None for channel in (add_channel, remove_channel))
        changed = await servers.configure(self.core, guild_id, add, remove, changes)
        if daily_puzzle or off or timezone or puzzle_hour is not None:
            await daily.configure(*puzzle, off=off)
        if recap or clear == "recap":
            await recaps.choose_channel(self.core, guild_id, recap.id if recap else None)
        if champion or clear == "champion":
            role_id = champion.id if champion else None
            await champions.name_role(self.core, guild_id, role_id, interaction.user.id)
        await champions.order_review(self.core, guild_id)
        told = await daily_setting(self.bot, guild_id)
        if interaction.guild:
            club = await club_settings(
                self.core, interaction.guild, public_page=changed.public_page
            )
            told = words.lines(told, club)
        await Reply.to(interaction).private(settings_post(changed, told, self.core.analyst.why_off))


class Presence(Cog):
    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_remove")
    async def changed(self, guild: discord.Guild) -> None:
        present = self.bot.get_guild(guild.id) is not None
        await servers.note_presence(self.core, guild.id, present=present)
