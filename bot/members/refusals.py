"""Why a setting, a preference or a ruling is refused."""

from bot.errors import Refusal
from bot.language import N_, Nn_


class MemberRefusal(Refusal):
    BLOCK_ONESELF = N_("You can't block yourself.")
    TOO_MANY_BLOCKED = Nn_(
        "You can block {count} person at most. `/unblock` someone first.",
        "You can block {count} people at most. `/unblock` someone first.",
    )
    ERASED = N_(
        "You have erased your data, so you have no matches. `/web` works once you play again."
    )
    DIRECT_MESSAGES_CLOSED = N_(
        "The digest comes by direct message, and I could not send you one. Allow direct messages "
        "from this server, and try again."
    )
    VACATION_TOO_LONG = Nn_(
        "You can take {count} more of your {most} days of vacation. "
        "A day comes back a year after it was taken.",
        "You can take {count} more of your {most} days of vacation. "
        "A day comes back a year after it was taken.",
    )
    TOO_MANY_CHANNELS = Nn_(
        "At most {count} channel can be listed.", "At most {count} channels can be listed."
    )

    ORGANISER = N_("The cup has begun, so only a director can end its matches.")
    OWN_MATCH = N_(
        "That would be a ruling on a match of your own. Ask another director, "
        "or a member with the **Manage Server** permission."
    )
    # Translators: {again} reads like "in 5 minutes".
    TOO_MANY_VACATIONS = Nn_(
        "You can change your vacation {count} time an hour. Try again {again}.",
        "You can change your vacation {count} times an hour. Try again {again}.",
    )
    TOO_MANY_DATA_EXPORTS = Nn_(
        "You can export your data {count} time an hour. Try again {again}.",
        "You can export your data {count} times an hour. Try again {again}.",
    )
