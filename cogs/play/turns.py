"""Playing by slash commands, which act at once."""

from typing import Literal

from discord import Interaction, app_commands

from bot.engine.events import Kind, Win
from bot.engine.typed import LONGEST_TEXT
from bot.errors import BackgammonError
from bot.services.play import play as playing
from bot.ui.client import BackgammonBot, Cog, request
from bot.ui.play.choices import MOST_CHOICES
from bot.ui.reply import Reply


class Play(Cog):
    async def _act(self, interaction: Interaction, kind: Kind) -> None:
        action = playing.act(self.core, request(interaction), kind)
        await self.presenter.take_turn(Reply.to(interaction), action)

    @app_commands.command()
    async def roll(self, interaction: Interaction) -> None:
        """Roll the dice."""
        await self._act(interaction, Kind.ROLL)

    @app_commands.command()
    async def double(self, interaction: Interaction) -> None:
        """Offer to play on for twice the stakes."""
        await self._act(interaction, Kind.DOUBLE)

    @app_commands.command()
    async def take(self, interaction: Interaction) -> None:
        """Accept a double, and own the cube."""
        await self._act(interaction, Kind.TAKE)

    @app_commands.command()
    async def drop(self, interaction: Interaction) -> None:
        """Refuse a double, and lose the game."""
        await self._act(interaction, Kind.DROP)

    @app_commands.command()
    async def move(self, interaction: Interaction, play: str) -> None:
        """Move your checkers.

        Args:
            play: From and to for each checker, such as 8/5 6/5, bar/20 or 6/off
        """
        action = playing.move(self.core, request(interaction), play)
        await self.presenter.take_turn(Reply.to(interaction), action)

    @move.autocomplete("play")
    async def legal_plays(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        try:
            plays = await playing.suggestions(self.core, request(interaction), typed[:LONGEST_TEXT])
        except BackgammonError:
            return []
        return [app_commands.Choice(name=str(p), value=str(p)) for p in plays[:MOST_CHOICES]]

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
        if value == "match":
            action = playing.resign_match(self.core, request(interaction))
        else:
            action = playing.offer(self.core, request(interaction), Win[value.upper()])
        await self.presenter.take_turn(Reply.to(interaction), action)


async def setup(bot: BackgammonBot) -> None:
    await bot.add_cog(Play(bot))
