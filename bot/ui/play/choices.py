"""Autocomplete."""

from collections.abc import Iterable

import discord
from discord.app_commands import Choice

from bot.errors import BackgammonError
from bot.model.matches import MatchView
from bot.services.play import archive
from bot.ui import words
from bot.ui.client import BackgammonBot, place

MOST_CHOICES = 25

PACES = [
    Choice(name="daily: 24 hours a turn, then a bank of 7 days", value="daily"),
    Choice(name="relaxed: 3 days a turn, then a bank of 21", value="relaxed"),
    Choice(name="live: 1 minute a turn, then a bank of 2 minutes a point", value="live"),
    Choice(name="untimed: no clocks, never rated", value="untimed"),
]


def match_choices(sessions: Iterable[MatchView], typed: str) -> list[Choice[int]]:
    # Discord shows a choice as plain text, so the names need no escaping.
    named = (
        (f"{s.id}: {s.names[0]} {words.score(*s.match.score)} {s.names[1]}", s) for s in sessions
    )
    return [
        Choice(name=f"{name}{'' if view.match.over else ' (in play)'}"[:100], value=view.id)
        for name, view in named
        if str(typed).casefold() in name.casefold()
    ][:MOST_CHOICES]


async def recent_matches(
    interaction: discord.Interaction[BackgammonBot], typed: str
) -> list[Choice[int]]:
    try:
        recent = await archive.recent(
            interaction.client.core, place(interaction), interaction.user.id
        )
    except BackgammonError:
        return []
    return match_choices(recent, typed)
