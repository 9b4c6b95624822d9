"""Finding an opponent, one's own matches, and a match to watch."""

import discord
from discord import Interaction, app_commands

from bot.chat import permissions
from bot.chat.buttons import button
from bot.chat.client import Cog, asker
from bot.chat.refusals import ChatRefusal
from bot.chat.reply import Reply
from bot.core.times import read_clock
from bot.engine.match import LONGEST_MATCH
from bot.engine.rules import Variant
from bot.errors import RefusedError
from bot.members.model import Pace
from bot.play import games
from bot.play.challenges import Wish
from bot.play.posts import starting
from bot.play.posts.choices import PACES, VARIANTS
from bot.play.posts.games import games_post
from bot.play.posts.lobby import matches_post


class Lobby(Cog):
    @app_commands.command()
    @permissions.servers_only
    @app_commands.choices(pace=PACES, variant=VARIANTS)
    async def seek(
        self,
        interaction: Interaction,
        length: app_commands.Range[int, 0, LONGEST_MATCH] | None = None,
        pace: str | None = None,
        variant: str | None = None,
        clock: app_commands.Range[str, 1, 60] | None = None,
    ) -> None:
        """Accept an open challenge on these terms, or else post one.

        Args:
            length: Points to win the match (usually 3); 0 is one unrated game for points
            pace: How much time each player has (usually daily)
            variant: Which game to play (usually backgammon)
            clock: The time for each turn and the bank, like 20s+5m (usually the pace's)
        """
        chosen, timed = Variant(variant) if variant else None, read_clock(clock) if clock else None
        wish = Wish(length, pace=Pace(pace) if pace else None, variant=chosen, clock=timed)
        await starting.seek(interaction, wish)

    @app_commands.command()
    @permissions.servers_only
    async def matches(self, interaction: Interaction) -> None:
        """List this server's matches in play, with a link to watch each."""
        await self.turn_page(interaction, 0)

    @button("matches")
    async def turn_page(self, interaction: Interaction, number: int) -> None:
        """The matches below that number, or for 0 the newest."""
        if not isinstance(interaction.user, discord.Member):
            raise RefusedError(ChatRefusal.SERVERS_ONLY)
        post = await matches_post(self.core, asker(interaction), number or None)
        await Reply.to(interaction).show(post)


class Games(Cog):
    @app_commands.command()
    async def games(self, interaction: Interaction) -> None:
        """List your open matches, those that wait for you first."""
        await self.turn_page(interaction, 1)

    @button("games")
    async def turn_page(self, interaction: Interaction, page: int) -> None:
        user_id = interaction.user.id
        await Reply.to(interaction).show(
            games_post(await games.of(self.core, user_id), user_id, page)
        )
