"""Autocomplete."""

from collections.abc import Iterable

import discord
from discord.app_commands import Choice

from bot.chat.client import BackgammonBot, asker
from bot.chat.posts import MOST_CHOICES
from bot.engine.rules import Variant
from bot.errors import BackgammonError
from bot.language import _, folded
from bot.play import archive
from bot.play.model.matches import Ending
from bot.play.model.views import MatchView
from bot.play.words import results
from bot.play.words.players import names_of

PACES = [
    Choice(name="daily: 24 hours a turn, then a bank of 7 days", value="daily"),
    Choice(name="relaxed: 3 days a turn, then a bank of 21", value="relaxed"),
    Choice(name="live: 1 minute a turn, then a bank of 2 minutes a point", value="live"),
    Choice(name="untimed: no clocks, never rated", value="untimed"),
]


VARIANTS = [
    Choice(name="standard backgammon", value="backgammon"),
    Choice(name="tavla (portes): no cube, and no game scores more than 2", value="tavla"),
    Choice(name="Nackgammon: four back checkers each", value="nackgammon"),
    Choice(name="money: games for points until one of you stops, never rated", value="money"),
]
MATCH_VARIANTS = [choice for choice in VARIANTS if Variant(choice.value).has_matches]


def match_choices(views: Iterable[MatchView], typed: str) -> list[Choice[int]]:
    named = ((_described(view), view.id) for view in views)
    return [
        Choice(name=name[:100], value=key)
        for name, key in named
        if folded(str(typed)) in folded(name)
    ][:MOST_CHOICES]


def _described(view: MatchView) -> str:
    # Discord shows a choice as plain text, so the names need no escaping.
    first, second = names_of(view)
    if view.ending not in (None, Ending.PLAYED):  # Its score could point to the loser.
        match = _("{match}: {first} v {second}", match=view.id, first=first, second=second)
        return f"{match} · {results.outcome(view, (first, second))}"
    match = f"{view.id}: {first} {results.score_of(view, 0)} {second}"
    return match if view.match.over else _("{match} (in play)", match=match)


async def recent_matches(
    interaction: discord.Interaction[BackgammonBot], typed: str
) -> list[Choice[int]]:
    try:
        recent = await archive.recent(interaction.client.core, asker(interaction))
    except BackgammonError:
        return []
    return match_choices(recent, typed)
