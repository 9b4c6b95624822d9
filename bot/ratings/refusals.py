"""Why a ruling is refused."""

from bot.errors import Refusal
from bot.language import N_


class RulingRefusal(Refusal):
    NOT_A_PLAYER = N_("That member is not a player in match {match}.")
    SESSION = N_("A money session has a score, and no winner for a director to name.")
    ALREADY_VOID = N_("That match already has no result.")
    OVER = N_("That match is over. Change its winner with `/director correct`.")
    IN_PLAY = N_("That match is still being played. End it with `/director award`.")
    ALREADY_WINNER = N_("That player is already its winner.")
    NO_CLOCK = N_("That match has no clock running.")
    TOO_MUCH_TIME = N_("At most {most} can be added at a time.")
