"""How the server's players stand."""

import re
from dataclasses import replace
from typing import Literal

from discord import Interaction, User, app_commands

from bot.chat import permissions
from bot.chat.buttons import button
from bot.chat.client import Cog, server
from bot.chat.posts import Button, Link, Post
from bot.chat.readers import in_place, publicly
from bot.chat.refusals import ChatRefusal
from bot.chat.reply import Reply
from bot.core.addresses import club_path, player_path
from bot.engine.rules import Variant
from bot.errors import RefusedError
from bot.language import _
from bot.members import servers
from bot.members.posts.sign_in import send_link
from bot.play.posts.choices import MATCH_VARIANTS
from bot.ratings import leaderboard, profiles
from bot.ratings.leaderboard import Ranking
from bot.ratings.posts.leaderboard import leaderboard_post
from bot.ratings.posts.profile import line_to_share, profile_post
from bot.time_limits import in_thread
from bot.tournaments import finding


class Standings(Cog):
    async def _page(
        self,
        interaction: Interaction,
        variant: Variant | None,
        ranking: Ranking,
        active: bool,
        number: int,
    ) -> Post:
        user = interaction.user
        page = await leaderboard.page(
            self.core, server(interaction), user.id, ranking, active, number, variant
        )
        return leaderboard_post(page, user.display_name, await self._ways_to_club(interaction))

    async def _ways_to_club(self, interaction: Interaction) -> list[Button | Link]:
        if not self.core.site:
            return []
        link = Link(_("Club page"), self.core.site + club_path(server(interaction)))
        public = (await servers.settings(self.core, server(interaction))).public_page
        return [link] if public else [link, Button(_("Sign in"), "club-sign-in")]

    @button("club-sign-in")
    async def sign_in(self, interaction: Interaction) -> None:
        await send_link(interaction, club_path(server(interaction)))

    @app_commands.command()
    @permissions.servers_only
    @app_commands.choices(variant=MATCH_VARIANTS)
    async def leaderboard(
        self,
        interaction: Interaction,
        by: Literal["rating", "month", "pr"] = "rating",
        active: bool = False,
        page: app_commands.Range[int, 1] = 1,
        variant: str | None = None,
    ) -> None:
        """See this server's ratings.

        Args:
            by: Rank by rating, by the rating gained this month, or by PR in analysed matches
            active: Hide those with no rated match in 30 days
            page: Which page
            variant: Which game, as each has its own ratings
        """
        game = Variant(variant) if variant else None
        with publicly(interaction):
            post = await self._page(interaction, game, Ranking(by), active, page)
            await Reply.to(interaction).send(post)

    @button("top")
    async def privately(self, interaction: Interaction) -> None:
        post = await self._page(interaction, None, Ranking.RATING, False, 1)
        await Reply.to(interaction).private(post)

    @button("ranking-in")
    async def turn_page(
        self, interaction: Interaction, variant: Variant, ranking: Ranking, active: int, number: int
    ) -> None:
        with in_place(interaction):
            post = await self._page(interaction, variant, ranking, bool(active), number)
            await Reply.to(interaction).update(post)

    @button("ranking")
    async def turn_backgammon_page(
        self, interaction: Interaction, ranking: Ranking, active: int, number: int
    ) -> None:
        await self.turn_page(interaction, Variant.BACKGAMMON, ranking, active, number)

    @button("leaderboard")
    async def turn_rating_page(self, interaction: Interaction, number: int) -> None:
        await self.turn_page(interaction, Variant.BACKGAMMON, Ranking.RATING, False, number)

    @app_commands.command()
    @permissions.servers_only
    @app_commands.choices(variant=MATCH_VARIANTS)
    async def profile(
        self, interaction: Interaction, player: User | None = None, variant: str | None = None
    ) -> None:
        """See a player's rating and record in this server.

        Args:
            player: Whose; yours if left out
            variant: Which game, as each has its own ratings
        """
        shown, reply = player or interaction.user, Reply.to(interaction)
        game = Variant(variant) if variant else None
        found = await profiles.of(
            self.core, server(interaction), shown.id, interaction.user.id, game
        )
        won = await finding.titles_of(self.core, server(interaction), shown.id)
        with publicly(interaction):
            post = await in_thread(profile_post, found, won, shown.display_name, reply.may_attach)
            share = Button(_("Share"), "share-profile", (found.variant, shown.id))
            await reply.send(replace(post, rows=[[share]]) if found.place else post)

    @button("share-profile")
    async def share_profile(self, interaction: Interaction, variant: Variant, member: str) -> None:
        """Give the asker a line to paste elsewhere. The channel sees the profile already."""
        if not re.fullmatch("[0-9]{1,18}|[1-8][0-9]{18}", member):
            raise RefusedError(ChatRefusal.UNKNOWN_BUTTON)
        guild_id, site = server(interaction), self.core.site
        found = await profiles.of(self.core, guild_id, int(member), int(member), variant)
        if not found.place:
            raise RefusedError(ChatRefusal.FOREIGN_BUTTON)
        link = site and site + player_path(guild_id, found.place[1].player_id)
        await Reply.to(interaction).private(line_to_share(*found.place, link))
