"""Why a ruling or a setting is refused."""

from bot.errors import Refusal
from bot.language import N_, Nn_


class ClubRefusal(Refusal):
    TOO_MANY_CHANNELS = Nn_(
        "At most {count} channel can be listed.", "At most {count} channels can be listed."
    )
    OWN_MATCH = N_(
        "That would be a ruling on a match of your own. Ask another director, "
        "or a member with the **Manage Server** permission."
    )
    NOT_A_PLAYER = N_("That member is not a player in match {match}.")
    ALREADY_VOID = N_("That match already has no result.")
    OVER = N_("That match is over. Change its winner with `/director correct`.")
    IN_PLAY = N_("That match is still being played. End it with `/director award`.")
    ALREADY_WINNER = N_("That player is already its winner.")
    NO_CLOCK = N_("That match has no clock running.")
    TOO_MUCH_TIME = N_("At most {most} can be added at a time.")
