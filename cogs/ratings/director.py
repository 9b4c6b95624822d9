"""A director's rulings on a match."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Literal

from discord import Interaction, User, app_commands

from bot.chat import permissions
from bot.chat.client import place
from bot.chat.readers import publicly
from bot.chat.reply import Reply
from bot.core.clock import DAY, HOUR, MINUTE
from bot.errors import RefusedError
from bot.members.posts.directors import require_director
from bot.play.model.notices import Ruling
from bot.play.model.views import Update
from bot.play.posts.choices import recent_matches
from bot.play.posts.notices import ruling_post
from bot.play.posts.presenter import MatchCog
from bot.ratings import rulings
from bot.ratings.rulings import RulingRefusal, RulingRequest

Reason = app_commands.Range[str, 1, 200]
_MOST_TIME = timedelta(days=30)

_shared = app_commands.describe(
    match="Which match; the one in this channel if left out", reason="Shown to the players"
)
_matches = app_commands.autocomplete(match=recent_matches)


class Rulings(MatchCog):
    director = permissions.servers_only(
        app_commands.Group(
            name="director", description="Rule on a match, or keep the club's records."
        )
    )

    async def _rule(
        self,
        interaction: Interaction,
        match: int | None,
        reason: str | None,
        act: Callable[[RulingRequest], Awaitable[Update]],
    ) -> None:
        official = await require_director(interaction, self.core)
        reply = Reply.to(interaction)
        async with self.presenter.turn_in(interaction.channel_id):
            update = await act(RulingRequest(place(interaction), official, match, reason))
            if update.view.channel_id == interaction.channel_id:
                await self.presenter.answer(reply, update)
            else:
                # Its job tells the players.
                *_, ruling = (one for one in update.outbox.notices if isinstance(one, Ruling))
                with publicly(interaction):
                    await reply.send(ruling_post(update.view, ruling, ping=False))

    @director.command()
    @_shared
    @_matches
    async def void(
        self, interaction: Interaction, match: int | None = None, reason: Reason | None = None
    ) -> None:
        """Leave a match, open or finished, without a result."""
        await self._rule(interaction, match, reason, lambda asked: rulings.void(self.core, asked))

    @director.command()
    @_shared
    @_matches
    @app_commands.describe(winner="Who gets the match")
    async def award(
        self,
        interaction: Interaction,
        winner: User,
        match: int | None = None,
        reason: Reason | None = None,
    ) -> None:
        """End an open match with a winner."""
        await self._rule(
            interaction, match, reason, lambda asked: rulings.award(self.core, asked, winner.id)
        )

    @director.command()
    @_matches
    @app_commands.describe(
        match="Which match", winner="Who should have won", reason="Shown to the players"
    )
    async def correct(
        self, interaction: Interaction, match: int, winner: User, reason: Reason | None = None
    ) -> None:
        """Change the winner of a finished match."""
        await self._rule(
            interaction, match, reason, lambda asked: rulings.correct(self.core, asked, winner.id)
        )

    @director.command(name="add-time")
    @_shared
    @_matches
    @app_commands.describe(player="Whose bank", amount="How much", unit="Days if left out")
    async def add_time(
        self,
        interaction: Interaction,
        player: User,
        amount: app_commands.Range[int, 1, 1000],
        unit: Literal["minutes", "hours", "days"] = "days",
        match: int | None = None,
        reason: Reason | None = None,
    ) -> None:
        """Add to a player's bank of time."""
        seconds = amount * {"minutes": MINUTE, "hours": HOUR, "days": DAY}[unit]
        if seconds > _MOST_TIME.total_seconds():
            raise RefusedError(RulingRefusal.TOO_MUCH_TIME, most=_MOST_TIME)
        await self._rule(
            interaction,
            match,
            reason,
            lambda asked: rulings.add_time(self.core, asked, player.id, seconds),
        )
