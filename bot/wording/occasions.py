"""The names of tournaments and their rounds. They hold users' text, which is not yet escaped."""

from bot.language import _
from bot.model.terms import Occasion
from bot.model.tournaments import Tournament


def title(occasion: Occasion) -> str:
    """Such as `Spring Cup, round 2`."""
    name = occasion.name
    if occasion.final:
        return _("{tournament}, final", tournament=name)
    if occasion.round:
        return _("{tournament}, round {round}", tournament=name, round=occasion.round)
    return name


def name_of(tournament: Tournament) -> str:
    return tournament.occasion().name
