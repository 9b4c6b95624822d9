"""Why an import, a recorded match or a link is refused."""

from bot.errors import Refusal
from bot.language import N_, Nn_


class ImportRefusal(Refusal):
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
    TOO_MANY_CLUB_EXPORTS = Nn_(
        "You can export the club's records {count} time an hour. Try again {again}.",
        "You can export the club's records {count} times an hour. Try again {again}.",
    )
    TOO_MANY_CLAIMS = Nn_(
        "You can claim {count} name an hour. Try again {again}.",
        "You can claim {count} names an hour. Try again {again}.",
    )
