"""Finding an opponent, one's own matches, and a match to watch."""

import discord
from discord import Interaction, app_commands

from bot.chat import permissions
from bot.chat.buttons import button
from bot.chat.client import Cog, asker, person, place
from bot.chat.readers import publicly
from bot.chat.refusals import ChatRefusal
from bot.chat.reply import Reply
from bot.engine.match import LONGEST_MATCH
from bot.engine.rules import Variant
from bot.errors import RefusedError
from bot.members.model import Pace
from bot.play import challenges, games
from bot.play.challenges import Wish
from bot.play.model.views import Update
from bot.play.posts.challenges import challenge_post, paired_post
from bot.play.posts.choices import PACES, VARIANTS
from bot.play.posts.games import games_post
from bot.play.posts.lobby import matches_post
from bot.play.posts.lost_channels import require_playable
from bot.play.posts.presenter import MatchCog


class Lobby(MatchCog):
    @app_commands.command()
    @permissions.servers_only
    @app_commands.choices(pace=PACES, variant=VARIANTS)
    async def seek(
        self,
        interaction: Interaction,
        length: app_commands.Range[int, 0, LONGEST_MATCH] | None = None,
        pace: str | None = None,
        variant: str | None = None,
    ) -> None:
        """Play the next member who wants the same game, length and pace.

        Args:
            length: Points to win the match (usually 3); 0 is one unrated game for points
            pace: How much time each player has (usually daily)
            variant: Which game to play (usually backgammon)
        """
        channel, reply = interaction.channel, Reply.to(interaction)
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            raise RefusedError(ChatRefusal.SERVERS_ONLY)
        await require_playable(interaction)
        here, chosen = place(interaction), Variant(variant) if variant else None
        wish = Wish(length, pace=Pace(pace) if pace else None, variant=chosen)
        made = await challenges.seek(self.core, here, person(interaction.user), wish)
        if isinstance(made, Update):
            await self.presenter.begin(
                reply, made, lambda view: reply.send(paired_post(view, here.channel_id))
            )
        else:
            with publicly(interaction):
                await challenges.note_message(
                    self.core, made.id, await reply.send(challenge_post(made))
                )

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
