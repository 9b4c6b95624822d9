"""The panels of `/play` for a group: a team match, and a cup."""

from discord import Interaction

from bot.analysis.levels import Level
from bot.chat import permissions
from bot.chat.buttons import button
from bot.chat.client import Cog, person, place, server
from bot.chat.readers import publicly
from bot.chat.reply import Reply
from bot.core.clock import DAY
from bot.core.limits import Rate
from bot.language import _
from bot.members.model import Pace
from bot.play.challenges import Wish
from bot.teams.posts.starting import ask_for_teams
from bot.tournaments import cups
from bot.tournaments.posts.posting import announce
from bot.tournaments.refusals import CupRefusal
from bot.welcome.posts import panels

_CUPS = Rate(10, DAY, CupRefusal.TOO_OFTEN)


class Together(Cog):
    @button("team-panel", "team-pace")
    async def team_panel(self, interaction: Interaction, pace: Pace) -> None:
        post = panels.team_panel(pace, computer=not self.core.analyst.why_off)
        await Reply.to(interaction).show_privately(post)

    @button("team-computer")
    async def against_computer(self, interaction: Interaction, pace: Pace, level: Level) -> None:
        await ask_for_teams(interaction, None, Wish(1, pace=pace), level)

    @button("two-teams")
    async def two_teams(self, interaction: Interaction, pace: Pace) -> None:
        await ask_for_teams(interaction, None, Wish(1, pace=pace), None)

    @button("cup-panel")
    async def cup_panel(self, interaction: Interaction) -> None:
        await Reply.to(interaction).show_privately(panels.cup_panel(cups.MOST_PLAYERS))

    @button("cup")
    async def open_cup(self, interaction: Interaction, pace: Pace) -> None:
        server(interaction)
        permissions.require_to_play(interaction)
        self.core.limits.spend(_CUPS, interaction.user.id)
        with publicly(interaction):
            name = _("Friends' cup")
        organiser = person(interaction.user)
        await announce(
            interaction, await cups.open_cup(self.core, place(interaction), organiser, name, pace)
        )
