"""Why a position cannot be, or cannot be put to the channel."""

from bot.errors import Refusal
from bot.language import N_, Nn_


class Impossible(Refusal):
    NO_CHECKERS = N_("{colour} has no checker on the board, so the game is over.")
    DEADLOCK = N_("Both sides are on the bar against a closed board, so nobody could ever move.")
    CUBE_TOO_HIGH = N_("The cube cannot go above {limit} here.")
    OWNED_AT_ONE = N_("A cube at 1 has not been turned, so nobody owns it.")
    TURNED_BUT_CENTRED = N_("In a match, a cube above 1 has an owner.")
    BOTH_AT_MATCH_POINT = N_("With both sides one point from winning, the Crawford game is past.")
    DOUBLED_WITHOUT_CUBE = N_("{colour} cannot have doubled, as the other side owns the cube.")


class PositionsRefusal(Refusal):
    NO_CHOICE = N_("There is nothing to decide here: no choice of plays, and no cube to turn.")
    SIGN_IN_FIRST = N_("That needs a sign-in: type /web in Discord and open the link.")
    NO_SERVER = N_("To ask a channel, first type /web in its server and open the link.")
    CANNOT_WRITE = N_("You can ask only in a channel where you can write.")
    ALREADY_ASKED = N_("That position is already put to this channel, and still open.")
    TOO_MANY_OWN = Nn_(
        "You have {count} position open in this server. Reveal it first.",
        "You have {count} positions open in this server. Reveal one first.",
    )
    TOO_MANY_HERE = Nn_(
        "This channel has {count} position open, which is the limit.",
        "This channel has {count} positions open, which is the limit.",
    )
    TOO_OFTEN = Nn_(
        "You can ask the channel {count} time an hour.",
        "You can ask the channel {count} times an hour.",
    )
    NOT_THE_ASKER = N_("Only whoever asked can reveal it early. Otherwise that happens {when}.")
    GONE = N_("That question is no longer stored.")
