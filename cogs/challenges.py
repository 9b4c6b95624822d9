"""Starting a match."""

from contextlib import suppress

import discord
from discord import Interaction, app_commands

from bot.engine.match import LONGEST_MATCH
from bot.services import challenges
from bot.services.club import RefusedError
from bot.storage.records import Challenge
from bot.ui import permissions
from bot.ui.challenges import accepted_post, challenge_post, closed_post
from bot.ui.client import BackgammonBot, Cog, button, person, place
from bot.ui.reply import DISCORD_TROUBLE, Reply


class Challenges(Cog):
    @app_commands.command()
    async def challenge(
        self,
        interaction: Interaction,
        opponent: discord.User,
        length: app_commands.Range[int, 0, LONGEST_MATCH] | None = None,
        rated: bool | None = None,
    ) -> None:
        """Challenge someone to backgammon.

        Args:
            opponent: Whom you want to play
            length: Points to win the match (usually 3); 0 is one unrated game for points
            rated: False makes it a friendly
        """
        permissions.require_to_play(interaction)
        if opponent.bot:
            raise RefusedError("Bots can't accept a challenge. Pick a person as the opponent.")
        terms = challenges.agree_terms(length, rated)
        made = await challenges.make(
            self.club, place(interaction), person(interaction.user), opponent.id, terms
        )
        await self._announce(interaction, made)

    @button("rematch")
    async def rematch(self, interaction: Interaction, match_id: int) -> None:
        permissions.require_to_play(interaction)
        made = await challenges.rematch(
            self.club, place(interaction), person(interaction.user), match_id
        )
        await self._announce(interaction, made)

    async def _announce(self, interaction: Interaction, made: Challenge) -> None:
        message_id = await Reply.to(interaction).send(challenge_post(made))
        await challenges.note_message(self.club, made.id, message_id)

    @button("accept")
    async def accept(self, interaction: Interaction, challenge_id: int) -> None:
        permissions.require_to_play(interaction)
        reply = Reply.to(interaction)
        async with self.presenter.turn_in(interaction.channel_id):
            session = await challenges.accept(self.club, challenge_id, person(interaction.user))
            with suppress(*DISCORD_TROUBLE):
                await reply.update(accepted_post(session))
            await self.presenter.answer(reply, session)

    @button("decline")
    async def decline(self, interaction: Interaction, challenge_id: int) -> None:
        closed = await challenges.decline(self.club, challenge_id, interaction.user.id)
        await Reply.to(interaction).update(closed_post(closed))

    @button("withdraw")
    async def withdraw(self, interaction: Interaction, challenge_id: int) -> None:
        closed = await challenges.withdraw(self.club, challenge_id, interaction.user.id)
        await Reply.to(interaction).update(closed_post(closed))


async def setup(bot: BackgammonBot) -> None:
    await bot.add_cog(Challenges(bot))
