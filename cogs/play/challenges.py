"""Starting a match."""

from typing import Literal

import discord
from discord import Interaction, app_commands

from bot.analysis.levels import Level
from bot.chat.buttons import button
from bot.chat.client import person, place
from bot.chat.readers import in_place, publicly
from bot.chat.reply import Reply
from bot.engine.match import LONGEST_MATCH
from bot.engine.rules import Variant
from bot.errors import RefusedError
from bot.members.model import Pace
from bot.play import challenges, rematches
from bot.play.challenges import Wish
from bot.play.model.actions import Ready
from bot.play.model.challenges import Challenge
from bot.play.model.views import MatchView, Update
from bot.play.posts.challenges import accepted_post, challenge_post, closed_post
from bot.play.posts.choices import PACES, VARIANTS
from bot.play.posts.lost_channels import require_playable
from bot.play.posts.presenter import MatchCog, participant
from bot.play.refusals import ChallengeRefusal
from bot.play.store.tables import ChallengeKey, MatchKey
from bot.play.submitting import submit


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
        """
        assert self.bot.user
        chosen = Variant(variant) if variant else None
        wish = Wish(length, rated, Pace(pace) if pace else None, thread, ahead, chosen)
        computer = opponent.id == self.bot.user.id if opponent else bool(level)
        if opponent and opponent.bot and not computer:
            raise RefusedError(ChallengeRefusal.OTHER_BOT)
        if level and not computer:
            raise RefusedError(ChallengeRefusal.LEVEL_FOR_PERSON)
        await require_playable(interaction)
        asker = place(interaction), person(interaction.user)
        made: Challenge | Update
        if computer:
            strength = Level(level or Level.INTERMEDIATE)
            made = await challenges.play_computer(
                self.core, *asker, self.bot.user.id, strength, wish
            )
        else:
            made = await challenges.make(self.core, *asker, opponent.id if opponent else None, wish)
        await self._show(interaction, made)

    @button("first-game")
    async def first_game(self, interaction: Interaction) -> None:
        assert self.bot.user
        await require_playable(interaction)
        asker = place(interaction), person(interaction.user)
        begun = await challenges.play_computer(
            self.core,
            *asker,
            self.bot.user.id,
            Level.BEGINNER,
            Wish(length=1, variant=Variant.BACKGAMMON),
        )
        await self._show(interaction, begun)

    @button("rematch")
    async def rematch(self, interaction: Interaction, match_id: MatchKey) -> None:
        await require_playable(interaction)
        asker, here = person(interaction.user), place(interaction)
        await self._show(interaction, await rematches.ask(self.core, match_id, asker, here))

    async def _show(self, interaction: Interaction, made: Challenge | Update) -> None:
        reply = Reply.to(interaction)

        async def announce(view: MatchView) -> None:
            if view.channel_id != interaction.channel_id:
                await reply.send(accepted_post(view, interaction.channel_id))

        if isinstance(made, Update):
            await self.presenter.begin(reply, made, announce)
        else:
            coached = not self.core.analyst.why_off
            tip = coached and await challenges.is_newcomer(self.core, made.challenger_id)
            with publicly(interaction):
                sent = await reply.send(challenge_post(made, tip=tip))
            await challenges.note_message(self.core, made.id, sent)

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
