"""Playing by slash commands."""

from contextlib import suppress
from typing import Literal

from discord import Interaction, app_commands

from bot.chat.buttons import button
from bot.chat.posts import MOST_CHOICES, Post
from bot.chat.reply import Reply
from bot.chat.requests import DISCORD_TROUBLE
from bot.engine.events import Win
from bot.engine.spelling import in_own_words
from bot.engine.typed import LONGEST_TEXT
from bot.errors import BackgammonError
from bot.language import _
from bot.play import channels, moves
from bot.play.model.actions import Decision, OfferToResign, PlayerAction, ResignMatch, TypedMove
from bot.play.model.views import Update
from bot.play.posts.controls import private_warning, resign_question
from bot.play.posts.presenter import MatchCog, participant
from bot.play.posts.taps import move_of
from bot.play.step import TutorWarning
from bot.play.store.tables import MatchKey
from bot.play.submitting import submit


class Turns(MatchCog):
    async def _act(self, interaction: Interaction, action: PlayerAction) -> None:
        reply = Reply.to(interaction)
        try:
            doing = submit(self.core, participant(interaction), None, None, action, tutored=True)
            await self.presenter.take_turn(reply, doing)
        except TutorWarning as warning:
            await reply.private(private_warning(warning.update.view, warning.event, warning.loss))

    async def _despite_warning(
        self, interaction: Interaction, match_id: int, version: int, action: PlayerAction
    ) -> None:
        reply = Reply.to(interaction)

        async def doing() -> Update:
            update = await submit(self.core, participant(interaction), match_id, version, action)
            with suppress(*DISCORD_TROUBLE):
                await reply.update(Post(_("Done.")))
            return update

        await self.presenter.take_turn(reply, doing())

    @button("warned-play")
    async def play_anyway(
        self, interaction: Interaction, match_id: MatchKey, version: int, taps: str
    ) -> None:
        await self._despite_warning(interaction, match_id, version, move_of(taps))

    @button("warned-act")
    async def act_anyway(
        self, interaction: Interaction, match_id: MatchKey, version: int, decision: Decision
    ) -> None:
        await self._despite_warning(interaction, match_id, version, decision)

    @button("look-again")
    async def look_again(self, interaction: Interaction) -> None:
        await Reply.to(interaction).update(Post(_("That was not played.")))

    @app_commands.command()
    async def roll(self, interaction: Interaction) -> None:
        """Roll the dice."""
        await self._act(interaction, Decision.ROLL)

    @app_commands.command()
    async def double(self, interaction: Interaction) -> None:
        """Offer to play on for twice the stakes."""
        await self._act(interaction, Decision.DOUBLE)

    @app_commands.command()
    async def take(self, interaction: Interaction) -> None:
        """Accept a double, and own the cube."""
        await self._act(interaction, Decision.TAKE)

    @app_commands.command()
    async def drop(self, interaction: Interaction) -> None:
        """Refuse a double, and lose the game."""
        await self._act(interaction, Decision.DROP)

    @app_commands.command()
    async def move(self, interaction: Interaction, play: str) -> None:
        """Move your checkers.

        Args:
            play: From and to for each checker, such as 8/5 6/5, bar/20 or 6/off
        """
        await self._act(interaction, TypedMove(play))

    @move.autocomplete("play")
    async def legal_plays(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        try:
            plays = await moves.suggestions(
                self.core, participant(interaction), typed[:LONGEST_TEXT]
            )
        except BackgammonError:
            return []
        return [
            app_commands.Choice(name=in_own_words(play), value=str(play))
            for play in plays[:MOST_CHOICES]
        ]

    @app_commands.command()
    async def resign(
        self,
        interaction: Interaction,
        value: Literal["single", "gammon", "backgammon", "match"] = "single",
    ) -> None:
        """Offer to resign this game, or give up the whole match.

        Args:
            value: What you offer to lose. Resigning the match needs no consent
        """
        if value != "match":
            await self._act(interaction, OfferToResign(Win[value.upper()]))
            return
        own = await channels.own_matches(self.core, interaction.guild_id, interaction.user.id)
        here = [view for view in own if view.channel_id == interaction.channel_id]
        if not own or (here and not (here[0].terms.serious or here[0].terms.rules.is_session)):
            await self._act(interaction, ResignMatch())
            return
        # From elsewhere too, for a player who can no longer reach the match's channel.
        likeliest = here or sorted(own, key=lambda view: not view.timing.channel_lost)
        await Reply.to(interaction).private(resign_question(likeliest, interaction.user.id))

    @button("resign-match")
    async def resign_match(self, interaction: Interaction, match_id: MatchKey) -> None:
        reply = Reply.to(interaction)
        async with self.presenter.turn_in(interaction.channel_id):
            update = await submit(
                self.core, participant(interaction), match_id, None, ResignMatch()
            )
            with suppress(*DISCORD_TROUBLE):
                await reply.update(Post(_("You have resigned match {match}.", match=match_id)))
            if update.view.channel_id == interaction.channel_id:
                await self.presenter.answer(reply, update)

    @button("play-on")
    async def play_on(self, interaction: Interaction) -> None:
        await Reply.to(interaction).update(Post(_("You have not resigned.")))
