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
    SESSION = N_("A money session has a score, and no winner for a director to name.")
    ALREADY_VOID = N_("That match already has no result.")
    OVER = N_("That match is over. Change its winner with `/director correct`.")
    IN_PLAY = N_("That match is still being played. End it with `/director award`.")
    ALREADY_WINNER = N_("That player is already its winner.")
    NO_CLOCK = N_("That match has no clock running.")
    TOO_MUCH_TIME = N_("At most {most} can be added at a time.")


class HistoryRefusal(Refusal):
    NO_ROOM = N_("A server can have {rows} imported rows, and this would take it beyond that.")
    LAPSED = N_("That preview is no longer open. Use `/director import` again.")
    CUT_SHORT = N_("That import took too long, and was taken back. Please try again.")
    NO_IMPORTS = N_("Nothing is imported or recorded here.")
    UNKNOWN_IMPORT = N_("There is no import {number} here. It may have been undone already.")
    WHICH_LEAGUE = N_("That sheet has divisions. Say which league they are in, with `league`.")
    SAME_PLAYER = N_("The winner and the loser must be two players.")
    DATE = N_("I can't be sure of that date. Write it like 2024-12-31.")
    FUTURE = N_("That date is in the future.")
    BOT = N_("A bot has no place in the club's ratings.")
    UNKNOWN_NAME = N_("No imported sheet has that name. Pick one from the list.")
    NAME_TAKEN = N_(
        "That name is linked to a member already. A director can change that with `/director link`."
    )
    SO_LINKED = N_("That name is linked to that member already.")
    NOT_LINKED = N_("That name is linked to nobody. Pick a `player` to link it.")
    CLAIMANT_GONE = N_("I can't find the member who made this claim in the server.")
