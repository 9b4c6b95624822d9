"""The names of what a server or a player can choose."""

from bot.engine.rules import Variant
from bot.language import N_, say
from bot.members.model import Pace

_PACES = {
    # Translators: This and the next three name paces of play.
    Pace.DAILY: N_("daily"),
    Pace.RELAXED: N_("relaxed"),
    Pace.LIVE: N_("live"),
    Pace.UNTIMED: N_("untimed"),
}

_VARIANTS = {
    Variant.BACKGAMMON: N_("standard backgammon"),
    Variant.TAVLA: N_("tavla"),
    Variant.NACKGAMMON: N_("Nackgammon"),
    Variant.MONEY: N_("money play"),
}


def variant_name(variant: Variant) -> str:
    return say(_VARIANTS[variant])


def pace_name(pace: Pace) -> str:
    return say(_PACES[pace])
