"""The kinds of decision, by their names at the table."""

from bot.analysis.topics import Topic
from bot.language import N_, say

_NAMES = {
    # Translators: The first few turns of a game.
    # Translators: This and the next eight name kinds of position.
    Topic.OPENING: N_("Opening"),
    Topic.BLITZ: N_("Blitz"),
    Topic.HOLDING_GAME: N_("Holding game"),
    Topic.BACK_GAME: N_("Back game"),
    Topic.RACE: N_("Race"),
    Topic.BEAR_OFF: N_("Bear-off"),
    # Translators: Decisions whether to double.
    # Translators: Decisions whether to double.
    Topic.DOUBLES: N_("Cube: doubles"),
    # Translators: Decisions whether to take or drop.
    Topic.TAKES: N_("Cube: takes"),
    Topic.OTHER: N_("Other positions"),
}


def topic_name(topic: Topic) -> str:
    return say(_NAMES[topic])
