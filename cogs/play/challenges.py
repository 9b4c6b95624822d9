"""Starting a match."""

from typing import Literal

import discord
from discord import Interaction, app_commands

from bot.analysis.levels import Level
from bot.chat.buttons import button
from bot.chat.client import person, place
from bot.chat.readers import in_place
from bot.chat.reply import Reply
from bot.core.times import read_clock
from bot.engine.match import LONGEST_MATCH
from bot.engine.rules import Variant
from bot.members.model import Pace
from bot.play import challenges, rematches
from bot.play.challenges import Wish
from bot.play.model.actions import Ready
from bot.play.posts import starting
from bot.play.posts.challenges import accepted_post, closed_post
from bot.play.posts.choices import PACES, VARIANTS
from bot.play.posts.lost_channels import require_playable
from bot.play.posts.presenter import MatchCog, participant
from bot.play.store.tables import ChallengeKey, MatchKey
from bot.play.submitting import submit
from bot.teams.posts.starting import ask_for_teams


class Challenges(MatchCog):
    @app_commands.command()
    @app_commands.choices(pace=PACES, variant=VARIANTS)
    async def challenge(
        self,
        interaction: Interaction,
        opponent: discord.User | None = None,
        length: app_commands.Range[int, 0, LONGEST_MATCH] | None = None,
        rated: bool | None = None,
        pace: str | None = None,
        thread: bool | None = None,
        level: Literal["beginner", "intermediate", "expert", "world-class"] | None = None,
        ahead: bool = True,
        variant: str | None = None,
        clock: app_commands.Range[str, 1, 60] | None = None,
        team: bool = False,
    ) -> None:
        """Challenge someone to backgammon.

        Args:
            opponent: A friend, or me; leave it out, and anyone may accept
            length: Points to win the match (usually 3); 0 is one unrated game for points
            rated: False makes it a friendly
            pace: How much time each player has (usually daily)
            thread: Play in a thread of its own
            level: To play the computer, how good it should be
            ahead: False turns off playing ahead
            variant: Which game to play (usually backgammon)
            clock: The time for each turn and the bank, like 20s+5m (usually the pace's)
            team: True lets the channel join and vote: against me with a level, else as two teams
        """
        chosen, timed = Variant(variant) if variant else None, read_clock(clock) if clock else None
        wish = Wish(length, rated, Pace(pace) if pace else None, thread, ahead, chosen, timed)
        begin = ask_for_teams if team else starting.challenge
        await begin(interaction, opponent, wish, Level(level) if level else None)

    @button("first-game")
    async def first_game(self, interaction: Interaction) -> None:
        await starting.challenge(interaction, None, challenges.QUICK_GAME, Level.BEGINNER)

    @button("rematch")
    async def rematch(self, interaction: Interaction, match_id: MatchKey) -> None:
        await require_playable(interaction)
        asker, here = person(interaction.user), place(interaction)
        await starting.show(interaction, await rematches.ask(self.core, match_id, asker, here))

    @button("accept")
    async def accept(self, interaction: Interaction, challenge_id: ChallengeKey) -> None:
        await require_playable(interaction)
        reply, here = Reply.to(interaction), place(interaction)
        await self.presenter.begin(
            reply,
            await challenges.accept(self.core, here, challenge_id, person(interaction.user)),
            lambda view: reply.update(accepted_post(view, here.channel_id)),
        )

    @button("ready")
    async def ready(self, interaction: Interaction, match_id: MatchKey) -> None:
        action = submit(self.core, participant(interaction), match_id, None, Ready())
        await self.presenter.act(Reply.to(interaction), action)

    @button("decline")
    async def decline(self, interaction: Interaction, challenge_id: ChallengeKey) -> None:
        closed = await challenges.decline(self.core, challenge_id, interaction.user.id)
        with in_place(interaction):
            await Reply.to(interaction).update(closed_post(closed))

    @button("withdraw")
    async def withdraw(self, interaction: Interaction, challenge_id: ChallengeKey) -> None:
        closed = await challenges.withdraw(self.core, challenge_id, interaction.user.id)
        with in_place(interaction):
            await Reply.to(interaction).update(closed_post(closed))
