"""Starting a match."""

from typing import Literal

import discord
from discord import Interaction, app_commands

from bot.analysis.levels import Level
from bot.competition.clocks import Pace
from bot.engine.match import LONGEST_MATCH
from bot.errors import RefusedError
from bot.model.matches import MatchView
from bot.services.play import challenges, sessions, starts
from bot.services.play.challenges import Wish
from bot.services.study import computer
from bot.ui import permissions
from bot.ui.client import BackgammonBot, Cog, button, person, place, request
from bot.ui.play.challenges import accepted_post, challenge_post, closed_post
from bot.ui.play.choices import PACES
from bot.ui.reply import Reply


class Challenges(Cog):
    @app_commands.command()
    @app_commands.choices(pace=PACES)
    async def challenge(
        self,
        interaction: Interaction,
        opponent: discord.User | None = None,
        length: app_commands.Range[int, 0, LONGEST_MATCH] | None = None,
        rated: bool | None = None,
        pace: str | None = None,
        thread: bool | None = None,
        level: Literal["beginner", "intermediate", "expert", "world-class"] | None = None,
    ) -> None:
        """Challenge someone to backgammon.

        Args:
            opponent: A friend, or me; leave it out, and anyone may accept
            length: Points to win the match (usually 3); 0 is one unrated game for points
            rated: False makes it a friendly
            pace: How much time each player has (usually daily)
            thread: Play in a thread of its own
            level: To play the computer, how good it should be
        """
        assert self.bot.user
        wish = Wish(length, rated, Pace(pace) if pace else None, thread)
        if opponent.id == self.bot.user.id if opponent else level:
            await self._play_computer(interaction, Level(level or Level.INTERMEDIATE), wish)
        elif opponent and opponent.bot:
            raise RefusedError("Other bots can't play. Pick a person as the opponent, or me.")
        elif level:
            raise RefusedError("`level` is for playing me. Leave it out to challenge a person.")
        else:
            await self._challenge(interaction, opponent.id if opponent else None, wish)

    @button("rematch")
    async def rematch(self, interaction: Interaction, match_id: int) -> None:
        played = await sessions.stored(self.core, match_id)
        opponent_id, wish = challenges.rematch_of(played, interaction.user.id)
        if played.terms.level:
            await self._play_computer(interaction, Level(played.terms.level), wish)
        else:
            await self._challenge(interaction, opponent_id, wish)

    async def _play_computer(self, interaction: Interaction, level: Level, wish: Wish) -> None:
        permissions.require_to_play(interaction)
        assert self.bot.user
        reply, here = Reply.to(interaction), place(interaction)

        async def announce(view: MatchView) -> None:
            if view.channel_id != here.channel_id:
                await reply.send(accepted_post(view, here.channel_id))

        challenger = person(interaction.user)
        action = computer.challenge(self.core, here, challenger, self.bot.user.id, level, wish)
        await self.presenter.begin(reply, action, announce)

    async def _challenge(
        self, interaction: Interaction, opponent_id: int | None, wish: Wish
    ) -> None:
        permissions.require_to_play(interaction)
        challenger = person(interaction.user)
        made = await challenges.make(self.core, place(interaction), challenger, opponent_id, wish)
        message_id = await Reply.to(interaction).send(challenge_post(made))
        await challenges.note_message(self.core, made.id, message_id)

    @button("accept")
    async def accept(self, interaction: Interaction, challenge_id: int) -> None:
        permissions.require_to_play(interaction)
        reply, here = Reply.to(interaction), place(interaction)
        await self.presenter.begin(
            reply,
            challenges.accept(self.core, here, challenge_id, person(interaction.user)),
            lambda view: reply.update(accepted_post(view, here.channel_id)),
        )

    @button("ready")
    async def ready(self, interaction: Interaction, match_id: int) -> None:
        action = starts.ready(self.core, request(interaction, match_id))
        await self.presenter.act(Reply.to(interaction), action)

    @button("decline")
    async def decline(self, interaction: Interaction, challenge_id: int) -> None:
        closed = await challenges.decline(self.core, challenge_id, interaction.user.id)
        await Reply.to(interaction).update(closed_post(closed))

    @button("withdraw")
    async def withdraw(self, interaction: Interaction, challenge_id: int) -> None:
        closed = await challenges.withdraw(self.core, challenge_id, interaction.user.id)
        await Reply.to(interaction).update(closed_post(closed))


async def setup(bot: BackgammonBot) -> None:
    await bot.add_cog(Challenges(bot))
